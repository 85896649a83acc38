from collections import deque


def kahn(links, size):
    out = []
    steps = 0
    waits = [0 for _ in range(size)]
    for targets in links:
        for t in targets:
            waits[t] = waits[t] + 1
    free = deque([c for c in range(size) if waits[c] == 0])

    while len(free) != 0:
        steps += 1
        c = free.popleft()
        for t in links[c]:
            waits[t] = waits[t] - 1
            if waits[t] == 0:
                free.append(t)
        out.append(c)
    return out


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    # edges go from the prerequisite to the course
    links = [[] for _ in range(num_courses)]
    for course, needed in prerequisites:
        links[needed].append(course)

    out = kahn(links, num_courses)
    if len(out) != num_courses:
        return []
    else:
        return out
