def sliding_puzzle(board):
    # iterative deepening, remembers the most moves left seen per board
    hops = {0:(1,3), 1:(0,2,4), 2:(1,5), 3:(0,4), 4:(1,3,5), 5:(2,4)}
    failed = {}

    def can_solve(b, left):
        if b == (1,2,3,4,5,0):
            return True
        if left == 0 or failed.get(b, -1) >= left:
            return False
        o = b.index(0)
        for h in hops[o]:
            c = list(b)
            c[o], c[h] = c[h], c[o]
            if can_solve(tuple(c), left - 1):
                return True
        failed[b] = left
        return False

    for limit in range(20):
        if can_solve(tuple(board[0] + board[1]), limit):
            return limit
    return -1
