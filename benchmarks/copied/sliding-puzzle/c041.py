from collections import deque
from typing import Callable, Hashable, Iterable


def shortest_path(start: Hashable, goal: Hashable, step: Callable[..., Iterable]) -> int:
    """Generic BFS, reused from the word ladder exercise."""
    reached = {start}
    line = deque([(start, 0)])
    while line:
        vertex, hops = line.popleft()
        if vertex == goal:
            return hops
        for other in step(vertex):
            if other not in reached:
                reached.add(other)
                line.append((other, hops + 1))
    return -1


def slides(code: str):
    for a, b in (0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5):
        if "0" in (code[a], code[b]):
            yield f"{code[:a]}{code[b]}{code[a + 1:b]}{code[a]}{code[b + 1:]}"


def sliding_puzzle(board: list[list[int]]) -> int:
    code = "".join(str(t) for t in sum(board, []))
    return shortest_path(code, "123450", slides)
