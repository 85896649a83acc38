"""An argument made from an earlier one: a copy, a part, an item or a sum, which chance misses."""

import itertools
from random import Random
from typing import Any

from judge.generation.orders import ascending, with_flaw
from judge.generation.style import Style
from judge.problem.flat_forms import children_in, flat_tree, values_in
from judge.problem.types import INT, STR, ValueType

WORDS = ValueType("list", (STR,))
GRID = ValueType("list", (WORDS,))
MAX_WALKS, MAX_WALK_LENGTH = 100, 15


def related_value(
    rng: Random, declared: ValueType, most: int | None, style: Style, source: ValueType, value: Any
) -> Any:
    """None if the two types have no relation. The result may break the constraints."""
    if not value or not isinstance(value, list | str):
        return None
    if declared == source and declared.kind == "TreeNode":
        return _from_tree(rng, list(value), style)
    if declared == source and declared.kind in ("str", "list", "ListNode"):
        items = _from_items(rng, list(value), most, style)
        return "".join(items) if isinstance(value, str) else items
    if declared.kind == "list" and declared.parts == (source,) and source.kind == "str":
        cuts = sorted({0, len(value), *rng.choices(range(len(value)), k=len(value) // 2)})
        return list(dict.fromkeys(value[a:b] for a, b in itertools.pairwise(cuts)))[:most]
    if source == GRID and value[0] and declared in (STR, WORDS):
        count = rng.randint(1, min(style.size, most or style.size, MAX_WALKS))
        walks = [_walk(rng, value, style, most) for _ in range(count if declared == WORDS else 1)]
        return list(dict.fromkeys(walks)) if declared == WORDS else walks[0]
    items = values_in(source.kind, value)
    while source.kind not in ("tuple", "dict") and source.parts and items:
        source = source.parts[0]
        if source == declared:
            return _from_one_or_two(rng, items, declared, style)
        items = items[-1] if style.relation == "last" else rng.choice(items)
    return None


def _from_one_or_two(rng: Random, items: list[Any], declared: ValueType, style: Style) -> Any:
    if declared == INT and style.relation in ("sum", "shuffled") and len(items) > 1:
        return sum(items[-2:] if style.relation == "shuffled" else rng.sample(items, 2))
    return items[-1] if style.relation == "last" else rng.choice(items)


def _from_items(rng: Random, items: list[Any], most: int | None, style: Style) -> list[Any]:
    length = len(items) if most is None else min(len(items), most)
    if style.relation in ("part", "last", "sum"):
        length = rng.randint(min(1, length), length)
    start = len(items) - length
    start = start if style.relation == "last" else rng.randint(0, start)
    part = items[start : start + length]
    if style.relation in ("shuffled", "sum"):
        rng.shuffle(part)
    if style.relation.endswith(" end") and part:
        ends = ascending(part)
        return [*part[:-1], ends[-1] if style.relation == "higher end" else ends[0]]
    return with_flaw(rng, part, style.flaw, rng.choice(items), False)


def _walk(rng: Random, grid: Any, style: Style, most: int | None) -> str:
    """Through neighbouring cells. A near miss may step off one side and in at the other."""
    row, column, letters = rng.randrange(len(grid)), rng.randrange(len(grid[0])), []
    seen = set()
    for _ in range(rng.randint(1, max(1, min(most or MAX_WALK_LENGTH, 2 * style.size)))):
        if not grid[row]:
            break
        letters.append(grid[row][column % len(grid[row])])
        seen.add((row, column))
        steps = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
        if style.flaw:
            steps = [(r % len(grid), c % len(grid[0])) for r, c in steps]
        steps = [(r, c) for r, c in steps if 0 <= r < len(grid) and 0 <= c < len(grid[0])]
        if not (fresh := [each for each in steps if each not in seen or style.flaw == "last"]):
            break
        row, column = rng.choice(fresh)
    return "".join(letters)


def _from_tree(rng: Random, flat: list[Any], style: Style) -> list[Any]:
    children, values = children_in(flat), list(flat)
    nodes = list(children)
    root = 0 if style.relation in ("copy", "shuffled") else rng.choice(nodes)
    if style.flaw or style.relation == "shuffled":
        node = nodes[-1] if style.flaw == "last" else rng.choice(nodes)
        if style.relation == "shuffled":
            children[node].reverse()
        elif rng.random() < 0.5:
            children[node][rng.randrange(2)] = None
        else:
            values[node] = flat[rng.choice(nodes)]
    return flat_tree(root, children, values)
