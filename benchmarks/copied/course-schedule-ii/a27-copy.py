def walk(first, needs, cursor, phase, schedule):
    """Schedule first and all it needs. False means a cycle."""
    phase[first] = 1
    trail = [first]
    while trail:
        top = trail[-1]
        if cursor[top] >= len(needs[top]):
            trail.pop()
            schedule.append(top)
            phase[top] = 2
        else:
            k = cursor[top]
            cursor[top] = k + 1
            dep = needs[top][k]
            if phase[dep] == 0:
                trail.append(dep)
                phase[dep] = 1
            elif phase[dep] == 1:
                return False
    return True


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    schedule = []
    phase = [0 for _ in range(num_courses)]
    cursor = [0 for _ in range(num_courses)]
    needs = [[] for _ in range(num_courses)]
    for course, dep in prerequisites:
        needs[course].append(dep)
    for course in range(num_courses):
        if phase[course] == 0:
            if not walk(course, needs, cursor, phase, schedule):
                return []
    return schedule
