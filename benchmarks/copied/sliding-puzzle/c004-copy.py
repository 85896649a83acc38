from collections import deque

H, W = 2, 3
FINISHED = (1, 2, 3, 4, 5, 0)

def sliding_puzzle(board: list[list[int]]) -> int:
    # plain bfs
    first = tuple(board[0] + board[1])
    steps = {first: 0}
    q = deque([first])

    while q:
        cur = q.popleft()
        if cur == FINISHED:
            return steps[cur]

        for option in options_from(cur):
            if option not in steps:
                steps[option] = steps[cur] + 1
                q.append(option)

    return -1

def options_from(cur):
    zero = cur.index(0)
    y, x = divmod(zero, W)
    for dy, dx in ((-1,0), (1,0), (0,-1), (0,1)):
        y2, x2 = y+dy, x+dx
        if 0 <= y2 < H and 0 <= x2 < W:  # still on the tray
            lst = list(cur)
            k = y2*W + x2
            lst[zero], lst[k] = lst[k], lst[zero]
            yield tuple(lst)
