WHITE, GRAY, BLACK = 0, 1, 2

def Adj(u):
    out = []
    i = u.index(0)
    for j in [i - 3, i - 1, i + 1, i + 3]:
        if j in range(6) and {i, j} != {2, 3}:
            v = list(u)
            v[i], v[j] = v[j], v[i]
            out.append(tuple(v))
    return out

# follows the pseudocode from lecture
def sliding_puzzle(board):
    s = tuple(board[0] + board[1])
    color = {s: GRAY}
    d = {s: 0}
    Q = [s]
    while Q != []:
        u = Q.pop(0)
        for v in Adj(u):
            if color.get(v, WHITE) == WHITE:
                color[v] = GRAY
                d[v] = d[u] + 1
                Q.append(v)
        color[u] = BLACK
    t = (1, 2, 3, 4, 5, 0)
    if t in d:
        return d[t]
    else:
        return -1
