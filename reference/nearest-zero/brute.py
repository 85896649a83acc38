"""Nothing blocks a step, so measure from each cell to each zero by rows plus columns."""


def nearest_zero(grid: list[list[int]]) -> list[list[int]]:
    ys, xs = range(len(grid)), range(len(grid[0]))
    zeros = [(x, y) for y in ys for x in xs if not grid[y][x]]
    return [[min(abs(x - a) + abs(y - b) for a, b in zeros) for x in xs] for y in ys]
