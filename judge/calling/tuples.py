"""Restores declared tuples to arguments that travelled as JSON."""

from typing import Any

# Which parts of an argument are tuples, which JSON cannot say: None, or (kind, shapes of parts).
Shape = tuple[str, tuple["Shape", ...]] | None


def with_tuples(value: Any, shape: Shape) -> Any:
    if shape is None or value is None:
        return value
    kind, parts = shape
    if kind == "tuple":
        return tuple(map(with_tuples, value, parts))
    if kind == "dict":
        return {key: with_tuples(item, parts[0]) for key, item in value.items()}
    if parts[0] and parts[0][0] == "tuple" and not any(parts[0][1]) and None not in value:
        return list(map(tuple, value))
    return [with_tuples(item, parts[0]) for item in value]
