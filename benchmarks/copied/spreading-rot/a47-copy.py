from collections import deque

GOOD, TURNING, GONE = 0, 1, 2

def slowest(status, minute):
    top = 0
    for key, s in status.items():
        if s == GOOD:
            return -1
        if top < minute[key]:
            top = minute[key]
    return top

def spreading_rot(grid: list[list[int]]) -> int:
    frontier = deque()
    minute = dict()
    status = dict()
    verbose = False
    # record every orange
    for r, row in enumerate(grid):
        for c, val in enumerate(row):
            if val == 2:
                frontier.append((r, c))
                minute[(r, c)] = 0
                status[(r, c)] = TURNING
            elif val == 1:
                status[(r, c)] = GOOD
    while frontier:
        cur = frontier.popleft()
        r, c = cur
        if verbose:
            print("at", cur)
        for side in [(r-1, c), (r+1, c), (r, c-1), (r, c+1)]:
            if side not in status or status[side] != GOOD:
                continue
            minute[side] = minute[cur] + 1
            status[side] = TURNING
            frontier.append(side)
        status[cur] = GONE
    return slowest(status, minute)
