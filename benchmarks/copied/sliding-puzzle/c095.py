def sliding_puzzle(board):
    sw = lambda t, i, j: tuple(t[i + j - k] if k in (i, j) else t[k] for k in range(6))
    E = [(i, i + 1) for i in (0, 1, 3, 4)] + [(i, i + 3) for i in range(3)]
    d = {(1, 2, 3, 4, 5, 0): 0}
    for n in range(25):
        for t in [t for t in d if d[t] == n]:
            for i, j in E:
                if not (t[i] and t[j]):
                    d.setdefault(sw(t, i, j), n + 1)
    return d.get(tuple(sum(board, [])), -1)
