"""One breadth-first search, outwards from all the zeros at once."""

from collections import deque


def nearest_zero(grid: list[list[int]]) -> list[list[int]]:
    # A cell has a distance as soon as it is queued, so this is the seen set too.
    distance = {
        (r, c): 0 for r, row in enumerate(grid) for c, value in enumerate(row) if value == 0
    }
    queue = deque(distance)
    while queue:
        row, column = queue.popleft()
        for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
            # Cells leave the queue nearest first, so the first to get here is on a shortest route.
            if 0 <= r < len(grid) and 0 <= c < len(grid[r]) and (r, c) not in distance:
                distance[r, c] = distance[row, column] + 1
                queue.append((r, c))
    return [[distance[r, c] for c in range(len(row))] for r, row in enumerate(grid)]
