from collections import deque

def advance(box, sick):
    for n in range(len(sick)):
        y, x = sick.popleft()
        for v, u in [(y-1, x), (y, x-1), (y+1, x), (y, x+1)]:
            if v >= 0 and u >= 0:
                if v < len(box) and u < len(box[v]) and box[v][u] == 1:
                    box[v][u] = 2
                    sick.append((v, u))
    return len(sick)

def spreading_rot(grid):
    # sort the oranges into the two kinds
    initial = []
    ok = 0
    for y, shelf in enumerate(grid):
        for x, fruit in enumerate(shelf):
            if fruit == 2:
                initial.append((y, x))
            elif fruit == 1:
                ok += 1
    sick = deque(initial)

    # keep going until they are gone
    duration = 0
    while ok > 0:
        newly = advance(grid, sick)
        if newly != 0:
            ok -= newly
            duration += 1
        else:
            return -1
    return duration
