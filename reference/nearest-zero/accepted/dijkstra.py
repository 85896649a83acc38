"""Dijkstra's algorithm from all the zeros. With equal steps, its heap does a queue's work."""

from heapq import heappop, heappush


def nearest_zero(grid: list[list[int]]) -> list[list[int]]:
    rows, columns = len(grid), len(grid[0])
    answer = [[-1] * columns for _ in range(rows)]
    heap = [(0, r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 0]
    while heap:
        steps, r, c = heappop(heap)
        if r in range(rows) and c in range(columns) and answer[r][c] == -1:
            answer[r][c] = steps
            for down, right in (1, 0), (-1, 0), (0, 1), (0, -1):
                heappush(heap, (steps + 1, r + down, c + right))
    return answer
