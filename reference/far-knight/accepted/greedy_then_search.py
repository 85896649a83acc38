"""Jump straight towards the origin while it is far, and search only the last stretch."""

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
SEARCHED_REACH = 8


def far_knight(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    jumps = 0
    while long > SEARCHED_REACH:
        short, long = sorted([abs(short - 1), long - 2])
        jumps += 1
    ring = {(long, short)}
    while (0, 0) not in ring:
        ring = {(column + dx, row + dy) for column, row in ring for dx, dy in JUMPS}
        jumps += 1
    return jumps
