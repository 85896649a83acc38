from collections import deque

def locate(crate, wanted):
    spots = []
    for y, line in enumerate(crate):
        for x, item in enumerate(line):
            if item == wanted:
                spots.append((y, x))
    return spots

def show(crate):
    for line in crate:
        print(line)

def spreading_rot(grid):
    # when each orange went off
    times = {}
    for spot in locate(grid, 2):
        times[spot] = 0
    q = deque(times)
    good = set(locate(grid, 1))
    steps = 0
    while len(q) > 0:
        spot = q.popleft()
        y, x = spot
        for nxt in [(y-1, x), (y+1, x), (y, x-1), (y, x+1)]:
            if nxt not in good:
                continue
            later = times[spot] + 1
            times[nxt] = later
            q.append(nxt)
            good.remove(nxt)
    if not good:
        return max(times.values(), default=0)
    return -1
