"""Binary trees in their flat form."""

from random import Random
from typing import Any

from judge.problem.flat_forms import flat_tree

Children = dict[int, list[int | None]]


def tree_of(rng: Random, values: list[Any], shape: str) -> list[Any]:
    """The values stand in this order from left to right, so rising ones make a search tree."""
    children: Children = {}
    top: list[int | None] = [None]
    waiting = [(0, len(values), top, 0)] if values else []
    while waiting:
        start, stop, above, side = waiting.pop()
        root = start + _size_on_the_left(rng, stop - start, shape, side)
        above[side] = root
        below = children[root] = [None, None]
        if start < root:
            waiting.append((start, root, below, 0))
        if root + 1 < stop:
            waiting.append((root + 1, stop, below, 1))
    return flat_tree(top[0], children, values)


def _size_on_the_left(rng: Random, size: int, shape: str, side: int) -> int:
    if shape == "random":
        return int(rng.random() * size)
    if shape == "balanced":
        return (size - (rng.random() < 0.5)) // 2
    if shape == "complete":
        half_of_last_row = (1 << size.bit_length()) // 4
        return min(size - half_of_last_row, 2 * half_of_last_row - 1) if size > 1 else 0
    return size - 1 if shape == "left chain" or (shape == "zigzag" and side) else 0
