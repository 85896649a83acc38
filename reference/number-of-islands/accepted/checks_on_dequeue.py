"""Breadth-first search that queues all four neighbours, and tests each as it leaves the queue."""

from collections import deque


def number_of_islands(grid: list[list[str]]) -> int:
    rows, columns = len(grid), len(grid[0])
    seen: set[tuple[int, int]] = set()
    islands = 0
    for row in range(rows):
        for column in range(columns):
            seen_before = len(seen)
            queue = deque([(row, column)])
            while queue:
                r, c = queue.popleft()
                inside = r in range(rows) and c in range(columns)
                if inside and grid[r][c] == "1" and (r, c) not in seen:
                    seen.add((r, c))
                    queue.extend([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])
            islands += len(seen) > seen_before
    return islands
