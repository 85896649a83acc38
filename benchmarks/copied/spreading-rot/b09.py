from math import inf
from itertools import product

# Let d(v) be the distance from v to the nearest rotten orange.
# Then d(v) = 1 + min d(u) over adjacent u. Iterate to a fixed point.

def spreading_rot(grid):
    m, n = len(grid), len(grid[0])
    V = [(i, j) for i, j in product(range(m), range(n)) if grid[i][j] != 0]
    d = {(i, j): 0 if grid[i][j] == 2 else inf for i, j in V}

    for _ in range(len(V)):
        for i, j in V:
            N = [(i-1, j), (i+1, j), (i, j-1), (i, j+1)]
            d[i, j] = min(d[i, j], 1 + min(d.get(u, inf) for u in N))

    T = max(d.values(), default=0)
    return T if T < inf else -1
