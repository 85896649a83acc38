"""The first difference between two states. Their objects' numbers need not agree."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from judge.recording.records import Atom, Compound, Object, Path, Value
from judge.recording.state import State

# From here up, a multiple of 8 is taken for an `id()`, which differs from run to run.
LEAST_ADDRESS = 1 << 44
Pair = tuple[Path, Any, Any]


class Difference(NamedTuple):
    kind: Literal["value", "shared", "separate"]
    path: Path
    own: Value
    other: Value
    # Where the same object was met before, in just one of the states.
    earlier: Path = ()


def first_difference(own: State, other: State, pairs: Iterable[Pair]) -> Difference | None:
    """Breadth first, so that the shortest name for it is found."""
    waiting = deque(pairs)
    # By an object's number: that of its counterpart, and where they were met.
    met: dict[int, tuple[int, Path]] = {}
    met_in_other: dict[int, Path] = {}
    while waiting:
        path, mine, theirs = waiting.popleft()
        a, b = own.object_of(mine), other.object_of(theirs)
        if not (a and b):
            if _parts(mine) and len(_parts(mine)) == len(_parts(theirs)):
                waiting += _item_pairs(path, _parts(mine), _parts(theirs))
            elif mine != theirs and not (_is_address(mine) and _is_address(theirs)):
                return Difference("value", path, mine, theirs)
            continue
        if mine.ref in met and met[mine.ref][0] == theirs.ref:
            continue
        if a.kind != "tuple" and (mine.ref in met or theirs.ref in met_in_other):
            if a.kind == "object" and a.items[:1] != b.items[:1]:
                return Difference("value", path, mine, theirs)
            if mine.ref in met:
                return Difference("shared", path, mine, theirs, met[mine.ref][1])
            return Difference("separate", path, mine, theirs, met_in_other[theirs.ref])
        if mine.ref in met:
            continue
        met[mine.ref], met_in_other[theirs.ref] = (theirs.ref, path), path
        if not _has_same_outline(a, b):
            return Difference("value", path, mine, theirs)
        waiting += _pairs_inside(path, a, b)
    return None


def _has_same_outline(a: Object, b: Object) -> bool:
    if a.kind == "object":
        # An attribute that the repair adds is a difference only once something reads it.
        return a.type == b.type
    labels = (each.items if each.kind == "set" else each.keys for each in (a, b))
    same_labels = all(x == y or _refers(x) or _refers(y) for x, y in zip(*labels, strict=False))
    return (a.kind, a.length) == (b.kind, b.length) and same_labels


def _pairs_inside(path: Path, a: Object, b: Object) -> Iterator[Pair]:
    if a.kind == "object":
        theirs = {k: v for k, v in zip(b.keys, b.items, strict=False) if isinstance(k, str)}
        for name, mine in zip(a.keys, a.items, strict=False):
            if isinstance(name, str) and name in theirs:
                yield (*path, ("attribute", name)), mine, theirs[name]
    elif a.kind == "dict":
        for key, mine, other in zip(a.keys, a.items, b.items, strict=False):
            yield (*path, ("item", key)), mine, other
    elif a.kind != "set":
        yield from _item_pairs(path, a.items, b.items)


def _item_pairs(path: Path, mine: list[Any], theirs: list[Any]) -> Iterator[Pair]:
    for at, (a, b) in enumerate(zip(mine, theirs, strict=False)):
        if a != b or _refers(a):
            yield (*path, ("item", at)), a, b


def _parts(value: object) -> list[Any]:
    return value.parts or [] if isinstance(value, Compound) else []


def _refers(value: object) -> bool:
    """To an object, by its number or by its address."""
    parts = _parts(value) or [value]
    return any((isinstance(each, Atom) and each.ref) or _is_address(each) for each in parts)


def _is_address(value: object) -> bool:
    return isinstance(value, int) and value >= LEAST_ADDRESS and value % 8 == 0
