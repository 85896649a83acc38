FACT = [120, 24, 6, 2, 1, 1]
MOVE = [[1, 3, -1], [0, 2, 4], [1, 5, -1], [0, 4, -1], [1, 3, 5], [2, 4, -1]]

def rank(p):
    # permutation -> 0..719
    r = 0
    for i in range(6):
        smaller = 0
        for j in range(i + 1, 6):
            if p[j] < p[i]:
                smaller += 1
        r += smaller * FACT[i]
    return r

def sliding_puzzle(board):
    seen = [False] * 720
    goal = rank([1, 2, 3, 4, 5, 0])
    cur = [board[0] + board[1]]
    seen[rank(cur[0])] = True
    depth = 0
    while not seen[goal]:
        if len(cur) == 0:
            return -1
        nxt = []
        for p in cur:
            z = p.index(0)
            for k in range(3):
                m = MOVE[z][k]
                if m < 0:
                    break
                c = p[:]
                c[z] = p[m]
                c[m] = 0
                h = rank(c)
                if not seen[h]:
                    seen[h] = True
                    nxt.append(c)
        cur = nxt
        depth += 1
    return depth
