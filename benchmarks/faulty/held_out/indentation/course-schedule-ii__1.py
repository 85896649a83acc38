from collections import deque


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    unlocks = [[] for _ in range(num_courses)]
    waiting = [0] * num_courses
    for a, b in prerequisites:
        unlocks[b].append(a)
        waiting[a] += 1

    queue = deque(c for c in range(num_courses) if waiting[c] == 0)
    order = []
    while queue:
        course = queue.popleft()
        order.append(course)
        for nxt in unlocks[course]:
            waiting[nxt] -= 1
        if waiting[nxt] == 0:
            queue.append(nxt)

    if len(order) < num_courses:
        return []
    return order
