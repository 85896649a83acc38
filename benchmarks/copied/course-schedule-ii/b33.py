from collections import deque

# Approach: topological sort with BFS
# Time: O(V + E)
# Space: O(V + E)

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    sorted_order = []
    if num_courses <= 0:
        return sorted_order

    in_degree = {i: 0 for i in range(num_courses)}
    graph = {i: [] for i in range(num_courses)}

    for edge in prerequisites:
        child, parent = edge[0], edge[1]
        graph[parent].append(child)
        in_degree[child] += 1

    sources = deque()
    for key, value in in_degree.items():
        if value == 0:
            sources.append(key)

    while sources:
        for _ in range(len(sources)):
            parent = sources.popleft()
            sorted_order.append(parent)
            for child in graph[parent]:
                in_degree[child] -= 1
                if in_degree[child] == 0:
                    sources.append(child)

    # cycle check
    if len(sorted_order) != num_courses:
        return []

    return sorted_order
