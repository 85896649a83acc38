"""Takes any two cells that are adjacent on the flattened board for neighbours."""

from collections import deque

BESIDE = [(1, 3), (0, 2, 4), (1, 3, 5), (0, 2, 4), (1, 3, 5), (2, 4)]


def sliding_puzzle(board):
    start = tuple(board[0] + board[1])
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        cells, moves = queue.popleft()
        if cells == (1, 2, 3, 4, 5, 0):
            return moves
        gap = cells.index(0)
        for tile in BESIDE[gap]:
            slid = list(cells)
            slid[gap], slid[tile] = slid[tile], 0
            moved = tuple(slid)
            if moved not in seen:
                seen.add(moved)
                queue.append((moved, moves + 1))
    return -1
