def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    unlocks: list[list[int]] = [[] for _ in range(num_courses)]
    waiting = [0] * num_courses
    for course, needed in prerequisites:
        unlocks[needed].append(course)
        waiting[course] += 1

    order = [course for course in range(num_courses) if waiting[course] == 0]
    for finished in order:  # The list grows as it is read, so it serves as the queue.
        for course in unlocks[finished]:
            waiting[course] -= 1
            if waiting[course] == 0:
                order.append(course)
    return order if len(order) == num_courses else []
