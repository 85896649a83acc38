"""Between the plain data that travels as JSON, and the values that a solution takes and gives."""

import sys
from collections import deque
from collections.abc import Mapping
from typing import Any

from judge.calling.flattening import Malformed, a_value_like, flatten, shown
from judge.calling.nodes import CLASSES, build

# What JSON cannot say of a value: None if nothing, or else a kind and the shapes of its parts.
Shape = tuple[str, tuple["Shape", ...]] | None
INT_DICT = "dict with int keys"
# What serves as a list, although JSON does not know it.
LIST_LIKE: Any = (deque, type({}.keys()), type({}.values()), type({}.items()))
SEQUENCES: Any = (list, tuple, *LIST_LIKE)


def from_plain(value: Any, shape: Shape, namespace: Mapping[str, Any]) -> Any:
    """The namespace is the solution's, which may have node classes of its own."""
    if shape is None or value is None:
        return value
    kind, parts = shape
    if kind in CLASSES:
        return build(kind, value, namespace)[0] if value else None
    if kind == "tuple":
        return tuple(from_plain(*each, namespace) for each in zip(value, parts, strict=True))
    (part,) = parts
    if kind in ("dict", INT_DICT):
        keys = map(int, value) if kind == INT_DICT else value
        items = (from_plain(item, part, namespace) for item in value.values())
        return dict(zip(keys, items, strict=True))
    if part and part[0] == "tuple" and not any(part[1]) and None not in value:
        value = list(map(tuple, value))
    elif part:
        value = [from_plain(item, part, namespace) for item in value]
    return set(value) if kind == "set" else value


def without_numpy(value: Any) -> Any:
    """An array serves as a list, and one of numpy's scalars as Python's own."""
    numpy = sys.modules.get("numpy")
    return value.tolist() if numpy and isinstance(value, numpy.ndarray | numpy.generic) else value


def to_plain(value: Any, shape: Shape, may_be_plain: bool = False) -> Any:
    """Raises Malformed if a wrong value would look right as JSON. The judge finds other faults."""
    if shape is None:
        return value
    (kind, parts), value = shape, without_numpy(value)
    if kind in CLASSES:
        return value if may_be_plain and isinstance(value, list) else flatten(kind, value)
    if kind in ("dict", INT_DICT) and isinstance(value, dict):
        keys = map(str if may_be_plain else _int_key, value) if kind == INT_DICT else value
        items = (to_plain(item, parts[0], may_be_plain) for item in value.values())
        return dict(zip(keys, items, strict=True))
    if kind == "set" and isinstance(value, set | frozenset):
        return _in_order([to_plain(item, parts[0], may_be_plain) for item in value])
    if not isinstance(value, SEQUENCES):
        return value
    if kind == "set" and not may_be_plain:
        raise Malformed(f"The answer has {a_value_like(value)} in place of a set.", shown(value))
    if kind == "list" and not parts[0]:
        return list(value)
    shapes = parts * len(value) if kind == "list" else parts
    if kind not in ("list", "tuple") or len(shapes) != len(value):
        return value
    return [to_plain(*each, may_be_plain) for each in zip(value, shapes, strict=True)]


def _int_key(key: object) -> str:
    if type(without_numpy(key)) is not int:
        raise Malformed(f"The answer has the key {shown(key)}, but its keys must be ints.")
    return str(key)


def _in_order(items: list[Any]) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)
