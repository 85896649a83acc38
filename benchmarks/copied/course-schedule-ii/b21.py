class Solution:
    def findOrder(self, n: int, P: list[list[int]]) -> list[int]:
        g, d = [[] for _ in range(n)], [0]*n
        for a, b in P:
            g[b] += [a]; d[a] += 1
        q = [i for i in range(n) if not d[i]]
        for u in q:
            for v in g[u]:
                d[v] -= 1
                if not d[v]: q += [v]
        return q * (len(q) == n)
