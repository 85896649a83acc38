import heapq


def spreading_rot(grid):
    # dijkstra with all weights 1
    oranges = {}
    for i, r in enumerate(grid):
        for j, state in enumerate(r):
            if state:
                oranges[(i, j)] = state

    heap = [(0, pos) for pos, state in oranges.items() if state == 2]
    heapq.heapify(heap)
    done = {}
    while heap:
        cost, pos = heapq.heappop(heap)
        if pos in done:
            continue
        done[pos] = cost
        i, j = pos
        for nb in [(i, j - 1), (i, j + 1), (i - 1, j), (i + 1, j)]:
            if nb in oranges and nb not in done:
                heapq.heappush(heap, (cost + 1, nb))

    if done.keys() != oranges.keys():
        return -1
    return max(done.values()) if done else 0
