"""Pairs off the items of two lists whose order is free.

Closeness is not transitive, and noise can reorder items, so neither sorting nor taking the first
close partner will do. It takes a bipartite matching.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from operator import gt, lt
from typing import Any, Literal, NamedTuple

from judge.problem.flat_forms import without_last_nulls
from judge.problem.spec import Comparison
from judge.problem.types import NODES, ValueType

# Past this, an int cannot be made a float, so numbers must be equal.
LARGEST_CLOSE = 1e308
LEAF_ITEMS = 8
Numbers = Sequence[float]


class Odd(NamedTuple):
    """An item without a partner. A missing one is in the expected list."""

    kind: Literal["extra", "repeated", "missing"]
    place: int


class Item(NamedTuple):
    # All that must be equal. It is text, as a solution can choose numbers whose hashes collide.
    shape: str
    # Each must be close to its partner's.
    numbers: tuple[float, ...] = ()
    # Inner lists for which close numbers do not prove a match.
    bags: tuple[list["Item"], ...] = ()


def is_close(expected: Any, got: Any, tolerance: float) -> bool:
    return (
        _has_leeway(expected, tolerance)
        and _has_leeway(got, tolerance)
        and math.isclose(expected, got, rel_tol=tolerance, abs_tol=tolerance)
    )


def is_free(declared: ValueType, comparison: Comparison, depth: int) -> bool:
    # Fields of different types cannot change places.
    is_uniform = declared.kind in ("list", "tuple") and len(set(declared.parts)) == 1
    return declared.kind == "set" or (depth in comparison.unordered and is_uniform)


def odd_one_out(
    expected: list[Any], got: list[Any], part: ValueType, comparison: Comparison, depth: int
) -> Odd | None:
    """None if the items, which have this type and depth, can all be paired."""
    wanted, given = (
        [_item(value, part, comparison, depth) for value in side] for side in (expected, got)
    )
    wanted_places, tolerance = _by_shape(wanted), comparison.tolerance
    missing = None
    for shape, places in _by_shape(given).items():
        others = wanted_places.pop(shape, [])
        ours, theirs = [given[at] for at in places], [wanted[at] for at in others]
        if len(ours) < len(theirs):
            if missing is None:
                missing = others[_unpaired(theirs, ours, tolerance) or 0]
        elif (odd := _unpaired(ours, theirs, tolerance)) is not None:
            repeated = any(_fit(ours[odd], other, tolerance) for other in theirs)
            return Odd("repeated" if repeated else "extra", places[odd])
    if missing is None:
        missing = next((places[0] for places in wanted_places.values()), None)
    return None if missing is None else Odd("missing", missing)


def _has_leeway(value: Any, tolerance: float) -> bool:
    return tolerance > 0 and type(value) in (int, float) and abs(value) <= LARGEST_CLOSE


def _item(value: Any, declared: ValueType, comparison: Comparison, depth: int) -> Item:
    if declared.kind in NODES:
        value = without_last_nulls(value)
        declared, comparison = declared.flat, Comparison(tolerance=comparison.tolerance)
    if isinstance(value, dict):
        label = repr(keys := sorted(value))
        parts = [_item(value[key], declared.part(key), comparison, depth + 1) for key in keys]
    elif isinstance(value, list):
        label = ""
        parts = [
            _item(each, declared.part(at), comparison, depth + 1) for at, each in enumerate(value)
        ]
        if is_free(declared, comparison, depth):
            groups = sorted(_by_shape(parts).items())
            parts = [_bag([parts[at] for at in places], comparison) for _, places in groups]
    elif declared.kind == "float" and _has_leeway(value, comparison.tolerance):
        return Item("~", (float(value),))
    else:
        # 2.0 is 2, and hex has no limit on digits.
        is_whole = type(value) is int or (type(value) is float and value.is_integer())
        return Item(hex(int(value)) if is_whole else repr(value))
    shapes, numbers, bags = [], list[float](), list[list[Item]]()
    for each in parts:
        shapes.append(each.shape)
        numbers += each.numbers
        bags += each.bags
    return Item(f"{label}({','.join(shapes)})", tuple(numbers), tuple(bags))


def _bag(items: list[Item], comparison: Comparison) -> Item:
    """Items of one shape as one item, whatever their order."""
    first = items[0]
    if len(items) == 1:
        return first
    shape = f"{len(items)}*{first.shape}"
    if comparison.tolerance >= 1:
        # The numbers that are close to one number then no longer form a range.
        return Item(shape, (), (items,))
    # If two bags match, so do their sorted columns. With one column, the reverse holds too.
    columns = zip(*(each.numbers for each in items), strict=True)
    numbers = tuple(number for column in columns for number in sorted(column))
    return Item(shape, numbers, (items,) if len(first.numbers) > 1 else ())


def _by_shape(items: list[Item]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for at, item in enumerate(items):
        places[item.shape].append(at)
    return places


def _fit(one: Item, other: Item, tolerance: float) -> bool:
    """For two items of one shape."""
    for a, b in zip(one.numbers, other.numbers, strict=True):
        if not math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance):
            return False
    return not one.bags or all(
        _unpaired(a, b, tolerance) is None for a, b in zip(one.bags, other.bags, strict=True)
    )


def _unpaired(ours: list[Item], theirs: list[Item], tolerance: float) -> int | None:
    """The place of one of ours that a largest matching leaves out. All have one shape."""
    if not ours[0].numbers and not ours[0].bags:
        return len(theirs) if len(ours) > len(theirs) else None
    if len(ours[0].numbers) == 1 and tolerance < 1:
        return _unpaired_on_a_line(ours, theirs, tolerance)
    return _Matching(ours, theirs, tolerance).unpaired()


def _unpaired_on_a_line(ours: list[Item], theirs: list[Item], tolerance: float) -> int | None:
    """Here the least partner that fits is always a best choice."""
    waiting = sorted((each.numbers[0] for each in theirs), reverse=True)
    for at in sorted(range(len(ours)), key=lambda at: ours[at].numbers):
        (number,) = ours[at].numbers
        while waiting:
            other = waiting.pop()
            if math.isclose(number, other, rel_tol=tolerance, abs_tol=tolerance):
                break
            if other > number:
                return at
        else:
            return at
    return None


class _Matching:
    """Cheap guesses pair most items, and augmenting paths settle the rest."""

    def __init__(self, ours: list[Item], theirs: list[Item], tolerance: float) -> None:
        self._ours, self._theirs, self._tolerance = ours, theirs, tolerance
        # From a place in theirs to one in ours.
        self._partner: dict[int, int] = {}

    def unpaired(self) -> int | None:
        single = self._pair_within_cells()
        if single and self._ours[0].numbers:
            single = self._pair_by_rank(single, self._free_places())
        if not single:
            return None
        free = _Region(self._theirs, self._free_places())
        everything = _Region(self._theirs, list(range(len(self._theirs))))
        while single:
            # Searches of one round share what they have seen, so a round visits an item once.
            seen: set[object] = set()
            used: set[object] = set(self._partner)
            if not self._augment(single[0], free, used, everything, seen):
                return single[0]
            single = [
                at for at in single[1:] if not self._augment(at, free, used, everything, seen)
            ]
        return None

    def _free_places(self) -> list[int]:
        return [at for at in range(len(self._theirs)) if at not in self._partner]

    def _pair_within_cells(self) -> list[int]:
        """Settles rounding noise, which is far below the tolerance. Returns those left single."""
        size = max(self._tolerance / 64, 1e-15)

        def cell_of(item: Item) -> tuple[int, ...]:
            # Like the tolerance, asinh is absolute near 0 and relative further out.
            return tuple([round(math.asinh(number) / size) for number in item.numbers])

        cells = defaultdict(list)
        for at, item in enumerate(self._theirs):
            cells[cell_of(item)].append(at)
        left = []
        for at, item in enumerate(self._ours):
            near = cells.get(cell_of(item))
            if near and _fit(item, self._theirs[near[-1]], self._tolerance):
                self._partner[near.pop()] = at
            else:
                left.append(at)
        return left

    def _pair_by_rank(self, single: list[int], free: list[int]) -> list[int]:
        """Halve both sides alike. In a crowd, this leaves no one far from the last free partner."""
        if not single or not free:
            return single
        if len(single) == 1:
            if not _fit(self._ours[single[0]], self._theirs[free[0]], self._tolerance):
                return single
            self._partner[free[0]] = single[0]
            return []
        axis = _Region(self._ours, single).widest_axis()
        single = sorted(single, key=lambda at: self._ours[at].numbers[axis])
        free = sorted(free, key=lambda at: self._theirs[at].numbers[axis])
        middle = len(single) // 2
        lower = self._pair_by_rank(single[:middle], free[:middle])
        return lower + self._pair_by_rank(single[middle:], free[middle:])

    def _augment(
        self, start: int, free: "_Region", used: set[object], every: "_Region", seen: set[object]
    ) -> bool:
        """Find `start` a partner, if need be by moving others to new ones."""
        # For each item that may move: who would take its partner, and that partner.
        displaced_by: dict[int, tuple[int, int]] = {}
        for at in self._movable(start, every, seen, displaced_by):
            for place in self._take(at, free, used):
                while at != start:
                    self._partner[place] = at
                    at, place = displaced_by[at]
                self._partner[place] = start
                return True
        return False

    def _movable(
        self, start: int, every: "_Region", seen: set[object], by: dict[int, tuple[int, int]]
    ) -> Iterator[int]:
        """Breadth first. Each is yielded as it is found, since any may end the search."""
        yield start
        queue = deque([start])
        while queue:
            at = queue.popleft()
            for place in self._take(at, every, seen):
                holder = self._partner[place]
                by[holder] = at, place
                yield holder
                queue.append(holder)

    def _take(self, at: int, region: "_Region", taken: set[object]) -> Iterator[int]:
        """The places in `region` that fit and are not yet taken. Each one yielded is."""
        item, tolerance = self._ours[at], self._tolerance
        # A little wide, so that rounding loses no partner.
        reach = 1.001 * tolerance / (1 - tolerance) if tolerance < 1 else math.inf
        lows = [number - reach * max(1, abs(number)) for number in item.numbers]
        highs = [number + reach * max(1, abs(number)) for number in item.numbers]
        for place in region.near(lows, highs, taken):
            if _fit(item, self._theirs[place], tolerance):
                taken.add(place)
                yield place


class _Region:
    """A k-d tree that splits only where it is searched."""

    def __init__(self, items: list[Item], places: list[int]) -> None:
        self._items, self._places = items, places
        columns = list(zip(*(items[at].numbers for at in places), strict=True))
        self._lows, self._highs = list(map(min, columns)), list(map(max, columns))
        self._halves: tuple[_Region, ...] = ()

    def near(self, lows: Numbers, highs: Numbers, taken: set[object]) -> Iterator[int]:
        """Places that may lie in this box. A region with none left joins `taken` itself."""
        if self in taken or any(map(gt, self._lows, highs)) or any(map(lt, self._highs, lows)):
            return
        parts: Sequence[object]
        if len(self._places) <= LEAF_ITEMS:
            parts = self._places
            yield from [at for at in self._places if at not in taken]
        else:
            parts = self._halves = self._halves or self._split()
            for half in self._halves:
                yield from half.near(lows, highs, taken)
        if taken.issuperset(parts):
            taken.add(self)

    def widest_axis(self) -> int:
        ranges = zip(self._lows, self._highs, strict=True)
        widths = [math.asinh(high) - math.asinh(low) for low, high in ranges]
        return widths.index(max(widths))

    def _split(self) -> tuple["_Region", ...]:
        items, places = self._items, self._places
        if self._lows:
            axis = self.widest_axis()
            places = sorted(places, key=lambda at: items[at].numbers[axis])
        middle = len(places) // 2
        return _Region(items, places[:middle]), _Region(items, places[middle:])
