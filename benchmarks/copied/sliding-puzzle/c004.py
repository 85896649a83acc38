"""Sliding puzzle, solved with breadth-first search over board states."""
from collections import deque

ROWS, COLS = 2, 3
GOAL = (1, 2, 3, 4, 5, 0)


def successors(state):
    """Yield each state that is one move away."""
    gap = state.index(0)
    r, c = divmod(gap, COLS)
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < ROWS and 0 <= nc < COLS:
            tiles = list(state)
            other = nr * COLS + nc
            tiles[gap], tiles[other] = tiles[other], tiles[gap]
            yield tuple(tiles)


def sliding_puzzle(board: list[list[int]]) -> int:
    start = tuple(board[0] + board[1])
    dist = {start: 0}
    frontier = deque([start])
    while frontier:
        state = frontier.popleft()
        if state == GOAL:
            return dist[state]
        for nxt in successors(state):
            if nxt not in dist:
                dist[nxt] = dist[state] + 1
                frontier.append(nxt)
    return -1
