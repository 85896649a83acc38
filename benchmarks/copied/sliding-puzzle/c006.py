import heapq


def manhattan(state):
    total = 0
    for i, v in enumerate(state):
        if v != 0:
            total += abs(i // 3 - (v - 1) // 3) + abs(i % 3 - (v - 1) % 3)
    return total


def sliding_puzzle(board: list[list[int]]) -> int:
    # A* - manhattan distance never overestimates
    start = tuple(v for row in board for v in row)
    heap = [(manhattan(start), 0, start)]
    best = {start: 0}
    while heap:
        f, g, state = heapq.heappop(heap)
        if f == g:
            return g
        z = state.index(0)
        for t in (z - 3, z + 3, z - 1, z + 1):
            if t < 0 or t > 5:
                continue
            if t // 3 != z // 3 and t % 3 != z % 3:
                continue
            child = list(state)
            child[z] = child[t]
            child[t] = 0
            child = tuple(child)
            if child not in best or g + 1 < best[child]:
                best[child] = g + 1
                heapq.heappush(heap, (g + 1 + manhattan(child), g + 1, child))
    return -1
