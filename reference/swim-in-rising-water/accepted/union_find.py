def swim_in_water(grid: list[list[int]]) -> int:
    n = len(grid)
    cell_at = {grid[r][c]: (r, c) for r in range(n) for c in range(n)}
    parent = list(range(n * n))

    def root(height: int) -> int:
        if parent[height] != height:
            parent[height] = root(parent[height])
        return parent[height]

    level = 0
    while root(grid[0][0]) != root(grid[-1][-1]):
        level += 1
        row, column = cell_at[level]
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < n and 0 <= c < n and grid[r][c] < level:
                parent[root(grid[r][c])] = level
    return level
