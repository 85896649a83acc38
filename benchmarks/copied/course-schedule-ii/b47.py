import sys
from collections import defaultdict


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    sys.setrecursionlimit(max(1000, 3 * num_courses))
    graph = defaultdict(set)
    for course, req in prerequisites:
        graph[req].add(course)

    visited = [False] * num_courses
    on_stack = [False] * num_courses
    stack = []

    def cyclic(node):
        visited[node] = on_stack[node] = True
        for child in graph[node]:
            if on_stack[child] or (not visited[child] and cyclic(child)):
                return True
        on_stack[node] = False
        stack.append(node)
        return False

    # the dfs fills in the order as a side effect
    if any(not visited[i] and cyclic(i) for i in range(num_courses)):
        return []
    stack.reverse()
    return stack


if __name__ == "__main__":
    for n, edges in [(2, [[0, 1]]), (2, [[0, 1], [1, 0]]), (3, [])]:
        print(n, edges, "->", find_order(n, edges))
