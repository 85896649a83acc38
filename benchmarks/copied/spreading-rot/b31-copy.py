from collections import deque

VERT = [-1, 0, 1, 0]
HORZ = [0, 1, 0, -1]


def in_crate(y, x, height, width):
    return y >= 0 and y < height and x >= 0 and x < width


def spreading_rot(grid: list[list[int]]) -> int:
    height = len(grid)
    width = len(grid[0])
    converted = 0
    longest = 0
    needed = 0
    pending = deque()
    marked = [[False for a in range(width)] for b in range(height)]

    # initial pass
    for y, line in enumerate(grid):
        for x, value in enumerate(line):
            if value == 1:
                needed = needed + 1
            if value == 2:
                marked[y][x] = True
                pending.append((y, x, 0))

    # main loop
    while pending:
        y, x, minute = pending.popleft()
        longest = max(longest, minute)
        for side in range(4):
            y2 = y + VERT[side]
            x2 = x + HORZ[side]
            if in_crate(y2, x2, height, width) and not marked[y2][x2] and grid[y2][x2] == 1:
                converted = converted + 1
                marked[y2][x2] = True
                pending.append((y2, x2, minute + 1))

    if converted == needed:
        return longest
    else:
        return -1
