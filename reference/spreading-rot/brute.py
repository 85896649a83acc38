"""Redraw the whole crate once a minute, for as many minutes as it has cells."""


def spreading_rot(grid: list[list[int]]) -> int:
    # Laid out in one line, with an empty cell after each row and an empty row at each end.
    width = len(grid[0]) + 1
    crate = [0] * width + [value for row in grid for value in [*row, 0]] + [0] * width
    for minute in range(len(crate)):
        if 1 not in crate:
            return minute
        crate = [
            2
            if value == 1 and 2 in (crate[i - width], crate[i - 1], crate[i + 1], crate[i + width])
            else value
            for i, value in enumerate(crate)
        ]
    return -1
