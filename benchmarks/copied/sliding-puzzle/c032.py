from collections import deque
from copy import deepcopy

DEBUG = False

def freeze(grid):
    return tuple(map(tuple, grid))

def sliding_puzzle(board: list[list[int]]) -> int:
    solved = [[1, 2, 3], [4, 5, 0]]
    deltas = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
    fringe = deque([(board, "")])
    closed = set()
    while fringe:
        grid, path = fringe.popleft()
        if grid == solved:
            if DEBUG:
                print("path:", path)
            return len(path)
        if freeze(grid) in closed:
            continue
        closed.add(freeze(grid))
        y = 0 if 0 in grid[0] else 1
        x = grid[y].index(0)
        for name, (dy, dx) in deltas.items():
            if 0 <= y + dy <= 1 and 0 <= x + dx <= 2:
                g = deepcopy(grid)
                g[y][x] = g[y + dy][x + dx]
                g[y + dy][x + dx] = 0
                fringe.append((g, path + name))
    return -1
