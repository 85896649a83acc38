from collections import deque

def spreading_rot(grid: list[list[int]]) -> int:
    """Level order traversal of the crate."""
    h = len(grid)
    w = len(grid[0])
    def can_spoil(y, x):
        return 0 <= y < h and 0 <= x < w and grid[y][x] == 1
    spoiled = deque()
    good = 0
    for y in range(h):
        good = good + grid[y].count(1)
        for x in range(w):
            if grid[y][x] == 2:
                spoiled.append((y, x))
    if good == 0:
        return 0  # already finished
    clock = 0
    while spoiled:
        clock = clock + 1
        for k in range(len(spoiled)):
            y, x = spoiled.popleft()
            for dy, dx in [(-1,0), (0,1), (1,0), (0,-1)]:
                if can_spoil(y+dy, x+dx):
                    good = good - 1
                    if good == 0:
                        return clock  # that was the last one
                    grid[y+dy][x+dx] = 2
                    spoiled.append((y+dy, x+dx))
    return -1
