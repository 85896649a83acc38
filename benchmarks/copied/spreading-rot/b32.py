def step(A):
    """One application of the cellular automaton."""
    m, n = len(A), len(A[0])

    def a(i, j):
        return A[i][j] if 0 <= i < m and 0 <= j < n else 0

    return [[2 if a(i, j) == 1 and 2 in (a(i-1, j), a(i+1, j), a(i, j-1), a(i, j+1)) else a(i, j)
             for j in range(n)] for i in range(m)]


def spreading_rot(grid, k=0):
    if all(x != 1 for row in grid for x in row):
        return k
    B = step(grid)
    if B == grid:   # fixed point that still has a 1
        return -1
    return spreading_rot(B, k + 1)
