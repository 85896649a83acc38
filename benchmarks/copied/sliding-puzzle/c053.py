def sliding_puzzle(board):
    # state = where each tile is, as complex numbers. index 0 is the gap
    def where(b):
        p = {v: complex(r, c) for r, row in enumerate(b) for c, v in enumerate(row)}
        return tuple(p[v] for v in range(6))

    goal = where([[1, 2, 3], [4, 5, 0]])
    prev, cur = set(), {where(board)}
    n = 0
    while cur and goal not in cur:
        prev, cur = cur, {
            (s[k],) + s[1:k] + (s[0],) + s[k + 1:]
            for s in cur
            for k in range(1, 6)
            if abs(s[k] - s[0]) == 1
        } - prev
        n += 1
    return n if cur else -1
