def sliding_puzzle(board):
    nxt = {0:[1,3], 1:[0,2,4], 2:[1,5], 3:[0,4], 4:[1,3,5], 5:[2,4]}
    been = set()

    def search(layer, n):
        if len(layer) == 0:
            return -1
        if (1,2,3,4,5,0) in layer:
            return n
        been.update(layer)
        below = set()
        for p in layer:
            for i in nxt[p.index(0)]:
                q = list(p)
                q[p.index(0)] = p[i]
                q[i] = 0
                below.add(tuple(q))
        return search(below - been, n + 1)

    return search({tuple(board[0] + board[1])}, 0)
