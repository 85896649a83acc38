from itertools import product
from collections import deque

STEPS = [(1,0), (0,1), (-1,0), (0,-1)]

def spreading_rot(grid: list[list[int]]) -> int:
    # dictionary version of the grid
    crate = {(i, j): grid[i][j] for i, j in product(range(len(grid)), range(len(grid[0])))}
    q = deque()
    for place, kind in crate.items():
        if kind == 2:
            q.append((place, 0))
    total = 0

    while q:
        (i, j), mins = q.popleft()
        for a, b in STEPS:
            beside = (i+a, j+b)
            if crate.get(beside) == 1:
                crate[beside] = 2
                total = mins+1
                q.append((beside, total))
    if 1 not in crate.values():
        return total
    else:
        return -1
