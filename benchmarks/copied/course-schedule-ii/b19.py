import heapq


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    if not prerequisites:
        return list(range(num_courses))

    # Step 1: build the graph
    edges = {i: [] for i in range(num_courses)}
    waiting = [0] * num_courses
    for a, b in prerequisites:
        waiting[a] += 1
        edges[b].append(a)

    # Step 2: courses with no prerequisites
    heap = []
    for i in range(num_courses):
        if waiting[i] == 0:
            heapq.heappush(heap, i)

    # Step 3: always take the lowest numbered course we can
    result = []
    while heap:
        course = heapq.heappop(heap)
        result.append(course)
        for nxt in edges[course]:
            waiting[nxt] -= 1
            if waiting[nxt] == 0:
                heapq.heappush(heap, nxt)

    if any(waiting):
        return []
    return result
