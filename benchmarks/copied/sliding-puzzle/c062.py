from collections import deque
G = [[1,3],[0,2,4],[1,5],[0,4],[1,3,5],[2,4]]
def sliding_puzzle(a):
    a = bytes(a[0]+a[1])
    D = {a:0}; Q = deque([a])
    while Q:
        u = Q.popleft(); i = u.find(0)
        for j in G[i]:
            v = bytearray(u); v[i] = u[j]; v[j] = 0; v = bytes(v)
            if v not in D: D[v] = D[u]+1; Q.append(v)
    return D.get(bytes([1,2,3,4,5,0]), -1)
