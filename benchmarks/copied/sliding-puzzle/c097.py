import logging
from collections import deque

log = logging.getLogger(__name__)

UNSOLVABLE = -1
SOLVED = (1, 2, 3, 4, 5, 0)


def index_to_rc(index):
    return index // 3, index % 3


def rc_to_index(row, col):
    return row * 3 + col


def legal_swaps(index):
    row, col = index_to_rc(index)
    swaps = [rc_to_index(1 - row, col)]
    swaps.extend(rc_to_index(row, c) for c in range(3) if abs(c - col) == 1)
    return swaps


def sliding_puzzle(board: list[list[int]]) -> int:
    position = tuple(board[0]) + tuple(board[1])
    unexplored = deque([(position, 0)])
    encountered = {position}

    while unexplored:
        position, moves_made = unexplored.popleft()
        log.debug("at %s after %d", position, moves_made)
        if position == SOLVED:
            return moves_made

        gap = position.index(0)
        for other in legal_swaps(gap):
            draft = list(position)
            draft[gap], draft[other] = draft[other], draft[gap]
            successor = tuple(draft)
            if successor not in encountered:
                encountered.add(successor)
                unexplored.append((successor, moves_made + 1))

    return UNSOLVABLE
