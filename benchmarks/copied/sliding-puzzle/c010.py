# Only 360 boards can be reached from the goal, so work them all out once.
ADJ = ((1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4))


def _build():
    order = [(1, 2, 3, 4, 5, 0)]
    table = {order[0]: 0}
    for s in order:
        hole = s.index(0)
        for k in ADJ[hole]:
            t = list(s)
            t[hole], t[k] = t[k], 0
            t = tuple(t)
            if t not in table:
                table[t] = table[s] + 1
                order.append(t)
    return table


TABLE = _build()


def sliding_puzzle(board: list[list[int]]) -> int:
    return TABLE.get((*board[0], *board[1]), -1)
