from copy import deepcopy
from collections import deque

VERBOSE = False


def sliding_puzzle(board: list[list[int]]) -> int:
    visited = set()
    q = deque([(board, '')])
    ways = {'U': (-1, 0), 'D': (1, 0),
            'L': (0, -1), 'R': (0, 1)}
    goal = [[1, 2, 3],
            [4, 5, 0]]

    while q:
        b, history = q.popleft()
        if b == goal:
            if VERBOSE: print('path:', history)
            return len(history)

        if tuple(map(tuple, b)) in visited:
            continue
        visited.add(tuple(map(tuple, b)))

        # locate the gap
        if 0 not in b[0]:
            row = 1
        else:
            row = 0
        col = b[row].index(0)

        for letter, (a, c) in ways.items():
            if 0 <= row+a <= 1 and 0 <= col+c <= 2:
                nb = deepcopy(b)
                nb[row][col] = nb[row+a][col+c]
                nb[row+a][col+c] = 0
                q.append((nb, history+letter))

    return -1
