import copy
from collections import deque

def print_board(b):
    for row in b:
        print(*row)
    print()

def try_move(b, r1, c1, r2, c2):
    if r2 < 0 or r2 > 1:
        return None
    if c2 < 0 or c2 > 2:
        return None
    b2 = copy.deepcopy(b)
    temp = b2[r2][c2]
    b2[r2][c2] = b2[r1][c1]
    b2[r1][c1] = temp
    return b2

def sliding_puzzle(board):
    final = [[1,2,3],[4,5,0]]
    q = deque()
    q.append(board)
    counts = {}
    counts[str(board)] = 0
    while len(q) != 0:
        b = q.popleft()
        # print_board(b)
        if b == final:
            return counts[str(b)]
        if 0 in b[0]:
            r = 0
        else:
            r = 1
        c = b[r].index(0)
        up = try_move(b, r, c, r-1, c)
        down = try_move(b, r, c, r+1, c)
        left = try_move(b, r, c, r, c-1)
        right = try_move(b, r, c, r, c+1)
        for option in [up, down, left, right]:
            if option != None and str(option) not in counts:
                counts[str(option)] = counts[str(b)] + 1
                q.append(option)
    return -1
