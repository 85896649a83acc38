import heapq

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    """Topological sort using a priority queue."""
    if not prerequisites:
        return list(range(num_courses))  # trivial
    graph = {v: [] for v in range(num_courses)}
    indeg = [0]*num_courses
    for dst, src in prerequisites:
        indeg[dst] = indeg[dst] + 1
        graph[src].append(dst)
    pq = []
    for v in range(num_courses):
        if indeg[v] == 0: heapq.heappush(pq, v)
    ordering = []

    while pq:
        v = heapq.heappop(pq)
        ordering.append(v)
        for w in graph[v]:
            indeg[w] = indeg[w] - 1
            if indeg[w] == 0: heapq.heappush(pq, w)

    if any(indeg): return []  # cycle
    return ordering
