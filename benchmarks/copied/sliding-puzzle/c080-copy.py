from collections import deque

N_ROWS = 2
N_COLS = 3

def tiles_next_to(zero):
    y, x = divmod(zero, N_COLS)
    found = []
    for a, b in [(y, x-1), (y, x+1), (y-1, x), (y+1, x)]:
        if 0 <= a < N_ROWS and 0 <= b < N_COLS:
            found.append(a*N_COLS + b)
    return found

def search(first, last):
    # breadth first
    steps = {first: 0}
    todo = deque()
    todo.append(first)
    while todo:
        cur = todo.popleft()
        if cur == last:
            return steps[cur]
        zero = cur.index(0)
        for k in tiles_next_to(zero):
            lst = list(cur)
            lst[zero], lst[k] = lst[k], lst[zero]
            nxt = tuple(lst)
            if nxt in steps:
                continue
            todo.append(nxt)
            steps[nxt] = steps[cur] + 1
    return -1

def sliding_puzzle(board: list[list[int]]) -> int:
    last = (1,2,3,4,5,0)
    first = tuple(t for line in board for t in line)
    return search(first, last)
