def can_finish(num_courses: int, prerequisites: list[list[int]]) -> bool:
    unlocks: list[list[int]] = [[] for _ in range(num_courses)]
    waiting = [0] * num_courses
    for course, needed in prerequisites:
        unlocks[needed].append(course)
        waiting[course] += 1

    ready = [course for course in range(num_courses) if waiting[course] == 0]
    finished = 0
    while ready:
        finished += 1
        for course in unlocks[ready.pop()]:
            waiting[course] -= 1
            if waiting[course] == 0:
                ready.append(course)
    return finished == num_courses
