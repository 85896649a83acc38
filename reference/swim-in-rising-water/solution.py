from heapq import heappop, heappush


def swim_in_water(grid: list[list[int]]) -> int:
    last = len(grid) - 1
    unseen = {(r, c): height for r, row in enumerate(grid) for c, height in enumerate(row)}
    heap = [(unseen.pop((0, 0)), 0, 0)]
    while True:
        level, r, c = heappop(heap)
        if r == c == last:
            return level
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if near in unseen:
                # Levels leave the heap in rising order, so the first offer to a cell is its best.
                heappush(heap, (max(level, unseen.pop(near)), *near))
