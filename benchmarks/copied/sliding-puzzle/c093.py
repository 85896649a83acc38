from collections import deque


def gap_moves(i):
    match i:
        case 0 | 2:
            return 1, i + 3
        case 3 | 5:
            return 4, i - 3
        case 1:
            return 0, 2, 4
        case _:
            return 1, 3, 5


def sliding_puzzle(board: list[list[int]]) -> int:
    wanted = "".join(str(n) for n in [*board[0], *board[1]])
    # start at the solved board and look for the input
    q = deque([("123450", 5, 0)])
    known = {"123450"}
    while q:
        s, gap, n = q.popleft()
        if s == wanted:
            return n
        for to in gap_moves(gap):
            order = {gap: to, to: gap}
            t = "".join(s[order.get(k, k)] for k in range(6))
            if t not in known:
                known.add(t)
                q.append((t, to, n + 1))
    return -1
