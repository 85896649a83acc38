"""Takes cells from a stack, and keeps the first distance that each is given."""

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def nearest_zero(grid):
    rows, columns = len(grid), len(grid[0])
    distance = [[0] * columns for _ in range(rows)]
    stack = [(r, c, 0) for r in range(rows) for c in range(columns) if grid[r][c] == 0]
    seen = {(r, c) for r, c, _ in stack}
    while stack:
        row, column, steps = stack.pop()
        distance[row][column] = steps
        for down, right in STEPS:
            r, c = row + down, column + right
            if 0 <= r < rows and 0 <= c < columns and (r, c) not in seen:
                seen.add((r, c))
                stack.append((r, c, steps + 1))
    return distance
