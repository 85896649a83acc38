"""Floods afresh from the start each time that it has broken a layer of walls."""


def fewest_walls(grid):
    rows, columns = len(grid), len(grid[0])
    walls = 0
    while True:
        seen, stack = {(0, 0)}, [(0, 0)]
        while stack:
            row, column = stack.pop()
            for r, c in (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column):
                if 0 <= r < rows and 0 <= c < columns and (r, c) not in seen:
                    seen.add((r, c))
                    if grid[r][c]:
                        grid[r][c] = 0
                    else:
                        stack.append((r, c))
        if (rows - 1, columns - 1) in seen:
            return walls
        walls += 1
