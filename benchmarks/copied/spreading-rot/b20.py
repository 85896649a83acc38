from collections import defaultdict, deque


def build_graph(grid):
    G = defaultdict(list)
    for i, row in enumerate(grid):
        for j, x in enumerate(row):
            if x == 0:
                continue
            if x == 2:
                G["source"].append((i, j))
            if i and grid[i - 1][j]:
                G[i, j].append((i - 1, j))
                G[i - 1, j].append((i, j))
            if j and row[j - 1]:
                G[i, j].append((i, j - 1))
                G[i, j - 1].append((i, j))
    return G


def shortest_path_lengths(G, s):
    length = {s: 0}
    Q = deque([s])
    while Q:
        u = Q.popleft()
        for v in G[u]:
            if v not in length:
                length[v] = length[u] + 1
                Q.append(v)
    return length


def spreading_rot(grid):
    # a super source is joined to every rotten orange
    length = shortest_path_lengths(build_graph(grid), "source")
    oranges = sum(1 for row in grid for x in row if x)
    if len(length) - 1 < oranges:
        return -1
    return max(0, max(length.values()) - 1)
