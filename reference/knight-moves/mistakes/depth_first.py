"""Takes squares from a stack, and so returns the first route it finds."""

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_moves(x, y):
    x, y = abs(x), abs(y)
    seen = {(0, 0)}
    stack = [(0, 0, 0)]
    while stack:
        column, row, jumps = stack.pop()
        if (column, row) == (x, y):
            return jumps
        for dx, dy in JUMPS:
            a, b = column + dx, row + dy
            if -2 <= a <= x + 2 and -2 <= b <= y + 2 and (a, b) not in seen:
                seen.add((a, b))
                stack.append((a, b, jumps + 1))
    return -1
