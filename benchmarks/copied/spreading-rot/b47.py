from collections import deque
from itertools import product

MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def spreading_rot(grid: list[list[int]]) -> int:
    board = {}
    for r, c in product(range(len(grid)), range(len(grid[0]))):
        board[r, c] = grid[r][c]

    todo = deque((pos, 0) for pos, state in board.items() if state == 2)
    finish = 0
    while todo:
        (r, c), when = todo.popleft()
        for dr, dc in MOVES:
            target = (r + dr, c + dc)
            # .get gives None outside the crate
            if board.get(target) == 1:
                board[target] = 2
                finish = when + 1
                todo.append((target, finish))

    return -1 if 1 in board.values() else finish


if __name__ == "__main__":
    cases = [([[2, 1, 1, 1, 1, 2]], 2), ([[0]], 0), ([[1]], -1)]
    for g, expected in cases:
        print(spreading_rot(g), "expected", expected)
