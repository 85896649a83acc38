"""Flood all that is free, then break every wall that the flood met, and carry on from those."""


def fewest_walls(grid: list[list[int]]) -> int:
    rows, columns = len(grid), len(grid[0])
    seen = {(0, 0)}

    def flood(row: int, column: int, met: list[tuple[int, int]]) -> None:
        for r, c in (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column):
            if 0 <= r < rows and 0 <= c < columns and (r, c) not in seen:
                seen.add((r, c))
                if grid[r][c]:
                    met.append((r, c))
                else:
                    flood(r, c, met)

    ring, walls = [(0, 0)], 0
    while True:
        met: list[tuple[int, int]] = []
        for row, column in ring:
            flood(row, column, met)
        if (rows - 1, columns - 1) in seen:
            return walls
        ring, walls = met, walls + 1
