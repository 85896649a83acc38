from collections import deque


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    graph = [[] for _ in range(num_courses)]
    indegree = [0] * num_courses

    for a, b in prerequisites:
        graph[b].append(a)
        indegree[a] += 1

    queue = deque()
    for i in range(num_courses):
        if indegree[i] == 0:
            queue.append(i)

    order = []
    while queue:
        course = queue.popleft()
        order.append(course)
        for neighbor in graph[course]:
            indegree[neighbor] -= 1
            if indegree[neighbor] == 0:
                queue.append(neighbor)

    if len(order) != num_courses:
        return []
    return order
