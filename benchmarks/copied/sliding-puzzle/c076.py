from itertools import permutations


def sliding_puzzle(board: list[list[int]]) -> int:
    # number every arrangement, then it is a normal graph problem
    nodes = list(permutations(range(6)))
    ids = {node: i for i, node in enumerate(nodes)}
    adj_list = [[] for _ in nodes]
    for node in nodes:
        z = node.index(0)
        # only right and down, edges are undirected
        for k in (z + 1, z + 3):
            if k > 5 or (z == 2 and k == 3):
                continue
            other = list(node)
            other[z], other[k] = other[k], other[z]
            u, v = ids[node], ids[tuple(other)]
            adj_list[u].append(v)
            adj_list[v].append(u)

    source = ids[tuple(board[0] + board[1])]
    level = [-1] * len(nodes)
    level[source] = 0
    queue = [source]
    while queue:
        u = queue.pop(0)
        for v in adj_list[u]:
            if level[v] < 0:
                level[v] = level[u] + 1
                queue.append(v)
    return level[ids[(1, 2, 3, 4, 5, 0)]]
