from collections import deque
from itertools import chain

State = tuple[int, ...]

_GOAL: State = (1, 2, 3, 4, 5, 0)
_ADJACENT: dict[int, tuple[int, ...]] = {
    0: (1, 3), 1: (0, 2, 4), 2: (1, 5),
    3: (0, 4), 4: (1, 3, 5), 5: (2, 4),
}


def _apply(state: State, tile: int) -> State:
    return tuple(tile if v == 0 else 0 if v == tile else v for v in state)


def sliding_puzzle(board: list[list[int]]) -> int:
    """Return the minimum number of slides, or -1 if unsolvable.

    >>> sliding_puzzle([[1, 0, 2], [4, 5, 3]])
    2
    """
    start: State = tuple(chain(*board))
    seen: set[State] = {start}
    queue: deque[tuple[State, int]] = deque([(start, 0)])

    while queue:
        state, distance = queue.popleft()
        if state == _GOAL:
            return distance
        for index in _ADJACENT[state.index(0)]:
            if (child := _apply(state, state[index])) not in seen:
                seen.add(child)
                queue.append((child, distance + 1))

    return -1


if __name__ == "__main__":
    import doctest
    doctest.testmod()
