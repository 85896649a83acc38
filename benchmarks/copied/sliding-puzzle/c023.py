from collections import deque

SOLVED = (1, 2, 3, 4, 5, 0)

def slide(t, i, j):
    x = list(t)
    x[i], x[j] = x[j], x[i]
    return tuple(x)

def sliding_puzzle(board: list[list[int]]) -> int:
    root = tuple(board[0]) + tuple(board[1])
    parent = {root: None}
    q = deque([root])
    while q and SOLVED not in parent:
        u = q.popleft()
        i = u.index(0)
        for j in range(6):
            if abs(i // 3 - j // 3) + abs(i % 3 - j % 3) == 1:
                v = slide(u, i, j)
                if v not in parent:
                    parent[v] = u
                    q.append(v)

    if SOLVED not in parent:
        return -1

    # walk back up the BFS tree
    path = []
    node = SOLVED
    while node is not None:
        path.append(node)
        node = parent[node]
    # print(path[::-1])
    return len(path) - 1
