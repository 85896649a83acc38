def spreading_rot(grid: list[list[int]]) -> int:
    """L[k] is the set of oranges at distance exactly k from the rot."""
    def preimage(value):
        return {(i, j) for i in range(len(grid))
                for j in range(len(grid[0])) if grid[i][j] == value}

    def boundary(S):
        return {(i + a, j + b) for (i, j) in S
                for a in (-1, 0, 1) for b in (-1, 0, 1) if a * a + b * b == 1}

    U = preimage(1)
    L = [preimage(2)]
    while True:
        layer = boundary(L[-1]).intersection(U)
        if layer == set():
            break
        L.append(layer)
        U = U.difference(layer)

    if len(U) == 0:
        return len(L) - 1
    else:
        return -1
