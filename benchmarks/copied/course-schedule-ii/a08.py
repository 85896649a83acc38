def find_order(n, pre):
    g = [[] for _ in range(n)]
    d = [0]*n
    for a, b in pre:
        g[b] += [a]
        d[a] += 1
    res = [i for i in range(n) if not d[i]]
    for u in res:
        for v in g[u]:
            d[v] -= 1
            if not d[v]: res.append(v)
    return res if len(res) == n else []
