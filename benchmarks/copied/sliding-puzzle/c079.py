from collections import deque


def sliding_puzzle(board: list[list[int]]) -> int:
    goal = (1, 2, 3, 4, 5, 0)
    where_to = {0: [1, 3], 1: [0, 2, 4], 2: [1, 5], 3: [0, 4], 4: [1, 3, 5], 5: [2, 4]}
    begin = tuple(board[0] + board[1])

    dq = deque([(begin, 1)])
    already = set()

    while dq:
        tiles, num = dq.popleft()
        space = tiles.index(0)
        for w in where_to[space]:
            t = list(tiles)
            t[space], t[w] = t[w], t[space]
            t = tuple(t)
            if t == goal:
                return num
            elif t not in already:
                already.add(t)
                dq.append((t, num + 1))

    return -1
