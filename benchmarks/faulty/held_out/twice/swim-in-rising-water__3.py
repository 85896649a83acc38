def swim_in_water(grid):
    n = len(grid)
    where = {grid[r][c]: (r, c) for r in range(n) for c in range(n)}
    up = list(range(n * n))

    def top(i):
        while up[i] != i:
            up[i] = up[up[i]]
            i = up[i]
        return i

    def join(i, j):
        up[top(i)] = top(j)

    # flood one cell at a time
    for t in range(n * n):
        r, c = where[t]
        me = r * n + c
        if grid[r - 1][c] < t:
            join(me, me - n)
        if grid[r][c - 1] < t:
            join(me, me - 1)
        if r + 1 < n and grid[r + 1][c] < t:
            join(me, me + n)
        if c + 1 < n and grid[r][c + 1] < t:
            join(me, me + 1)
        if top(0) == top(n * n - 1):
            return t
