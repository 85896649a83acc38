def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    blocked_by = [0] * num_courses
    opens = [[] for _ in range(num_courses)]
    for pair in prerequisites:
        later = pair[0]
        earlier = pair[1]
        blocked_by[later] += 1
        opens[earlier].append(later)

    # go one semester at a time, taking everything that is allowed
    semester = []
    for c in range(num_courses):
        if blocked_by[c] == 0:
            semester.append(c)

    plan = []
    while len(semester) > 0:
        plan.extend(semester)
        next_semester = []
        for c in semester:
            for other in opens[c]:
                blocked_by[other] -= 1
                if blocked_by[other] == 0:
                    next_semester.append(other)
        semester = next_semester

    # anything still blocked is in (or behind) a cycle
    for c in range(num_courses):
        if blocked_by[c] > 0:
            return []
    return plan
