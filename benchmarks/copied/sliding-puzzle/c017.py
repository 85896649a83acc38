from itertools import permutations, chain
from collections import defaultdict, deque

edges = [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)]

# build the whole graph first
graph = defaultdict(list)
for perm in permutations(range(6)):
    for a, b in edges:
        if perm[a] == 0 or perm[b] == 0:
            other = list(perm)
            other[a], other[b] = other[b], other[a]
            graph[perm].append(tuple(other))


def bfs(G, s):
    d = {s: 0}
    Q = deque([s])
    while Q:
        u = Q.popleft()
        for v in G[u]:
            if v not in d:
                d[v] = d[u] + 1
                Q.append(v)
    return d


def sliding_puzzle(board):
    d = bfs(graph, tuple(chain.from_iterable(board)))
    return d.get((1, 2, 3, 4, 5, 0), -1)
