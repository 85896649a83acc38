"""All that a frame can reach, as a list to compare. None of the solution's own code runs."""

import array
import gc
import io
import itertools
import random
from collections import deque
from collections.abc import Iterator, Mapping
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any

from judge.sandbox.inside.protocol import SOLUTION_FILE, SOLUTION_MODULE

SCALARS = frozenset((int, float, str, bytes, bool, complex, range, type(None)))
SIZED = frozenset((list, tuple, deque, dict, set, frozenset))
LEAST_GROWTH = 1000
State = list[object]


def outline(names: Mapping[str, Any]) -> State:
    """Cheap, and equal wherever the whole state is."""
    return [
        value if (kind := type(value)) in SCALARS else len(value) if kind in SIZED else None
        for value in names.values()
    ]


def state_of(names: Mapping[str, Any], scope: Mapping[str, Any], at_most: int) -> State | None:
    """None if part of it cannot be seen, as an iterator's place cannot. Empty if too large."""
    state: State = [random.getstate(), *names]
    waiting = [*names.values(), *_values_in(scope)]
    # The values are kept too, so that no address is used twice.
    seen: dict[int, tuple[int, object]] = {}
    while waiting:
        value = waiting.pop()
        kind = type(value)
        if kind in SCALARS:
            state += kind, value
        elif id(value) in seen:
            state.append(seen[id(value)][0])
        elif _is_fixed(value):
            state.append(id(value))
        else:
            seen[id(value)] = len(seen), value
            parts = _parts(value)
            if parts is None:
                return None
            if len(state) + len(waiting) + len(parts) > at_most:
                return []
            state += id(kind), len(parts)
            waiting += parts
    return state


def has_grown(before: State | None, after: State | None) -> bool:
    """Code that never ends and never repeats a state must hold ever more, or larger numbers."""
    if not before or after is None:
        return False
    if not after or len(after) > len(before) + LEAST_GROWTH:
        return True
    old, new = _magnitudes(before), _magnitudes(after)
    return max(new - old, default=0) > LEAST_GROWTH + 10 * max(old - new, default=0)


def _magnitudes(state: State) -> set[Any]:
    pairs: Iterator[Any] = itertools.pairwise(state)
    return {
        len(value) if kind is str else abs(value)
        for kind, value in pairs
        if kind is str or kind is int or kind is float
    }


def _is_fixed(value: Any) -> bool:
    """The library's own, and streams. Reading from one is progress that a state does not show."""
    kind = type(value)
    if kind is FunctionType:
        return value.__code__.co_filename != SOLUTION_FILE and not hasattr(value, "__wrapped__")
    if issubclass(kind, ModuleType | type):
        module = getattr(value, "__module__" if issubclass(kind, type) else "__name__", "")
        return str(module).partition(".")[0] not in (SOLUTION_MODULE, "__main__")
    return kind is CodeType or issubclass(kind, io.IOBase)


def _parts(value: Any) -> list[Any] | None:
    kind = type(value)
    if kind is FunctionType:
        if value.__code__.co_filename != SOLUTION_FILE:
            return [value.__wrapped__]
        own = value.__code__, value.__closure__, value.__defaults__, value.__kwdefaults__
        return [*own, vars(value)]
    if kind is BuiltinFunctionType:
        return [value.__name__, value.__self__]
    if issubclass(kind, ModuleType | type):
        return _values_in(vars(value))
    if issubclass(kind, random.Random):
        return None if kind is not random.Random else [hash(value.getstate())]
    if kind in (bytearray, array.array, memoryview):
        return [bytes(value)]
    if hasattr(kind, "__next__") or kind.__module__ == "decimal":
        return None
    return [*gc.get_referents(value), *(dict.keys(value) if issubclass(kind, dict) else ())]


def _values_in(scope: Mapping[str, Any]) -> list[Any]:
    return [value for name, value in scope.items() if not name.startswith(("__", "<"))]
