"""Breadth-first search in which each arrangement of the whole board is one node."""

from collections import deque
from collections.abc import Iterator

# The cells, row after row. A tuple can go in a set, which a list of lists cannot.
Arrangement = tuple[int, ...]

GAP = 0
SOLVED = (1, 2, 3, 4, 5, GAP)
# For each cell, the cells that share a side with it:   0 1 2
#                                                       3 4 5
BESIDE = [(1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4)]


def one_move_from(cells: Arrangement) -> Iterator[Arrangement]:
    gap = cells.index(GAP)
    for tile in BESIDE[gap]:
        moved = list(cells)
        moved[gap], moved[tile] = moved[tile], moved[gap]
        yield tuple(moved)


def sliding_puzzle(board: list[list[int]]) -> int:
    top, bottom = board
    start = (*top, *bottom)
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        cells, moves = queue.popleft()
        # Arrangements leave the queue nearest first, so no shorter solution was missed.
        if cells == SOLVED:
            return moves
        for moved in one_move_from(cells):
            if moved not in seen:
                seen.add(moved)
                queue.append((moved, moves + 1))
    # Everything within reach has been tried. Half of all boards end here.
    return -1
