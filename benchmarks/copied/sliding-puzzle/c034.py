def sliding_puzzle(board: list[list[int]]) -> int:
    moves = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]
    start = []
    for row in board:
        start.extend(row)

    stack = [(start, 0)]
    visited = []
    best = -1
    while stack:
        state, n = stack.pop()
        if state == [1, 2, 3, 4, 5, 0]:
            if best == -1 or n < best:
                best = n
            continue
        visited.append(state)
        empty = state.index(0)
        for m in moves[empty]:
            new = state.copy()
            new[empty], new[m] = new[m], new[empty]
            if new not in visited:
                stack.append((new, n + 1))
    # TODO too big on some tests??
    return best
