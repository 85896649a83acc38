"""Finds the function to call in a loaded solution."""

from collections.abc import Callable
from types import CodeType
from typing import Any

from judge.sandbox.inside.protocol import SOLUTION_FILE

MAX_WRAPPERS = 20


class EntryMissing(Exception):
    def __init__(self, found: list[str]) -> None:
        self.found = found


def find_entry(namespace: dict[str, Any], names: tuple[str, ...]) -> Callable[..., Any]:
    """A plain function or a method of `Solution`, under any of the names. The last one counts."""
    owner = namespace.get("Solution")
    if owner is None and (function := namespace.get(names[0])) and names[-1] not in namespace:
        return function  # type: ignore[no-any-return]
    candidates = [(name, namespace[name], False) for name in names if name in namespace]
    if isinstance(owner, type):
        candidates += [(name, getattr(owner, name), True) for name in names if hasattr(owner, name)]
    candidates = [candidate for candidate in candidates if callable(candidate[1])]
    if not candidates:
        raise EntryMissing(_defined_functions(namespace))
    name, function, is_method = max(candidates, key=lambda each: _first_line(each[1]))
    entry: Callable[..., Any] = getattr(namespace["Solution"](), name) if is_method else function
    return entry


def parameters_of(function: object) -> list[str]:
    """As written, so with a method's `self`."""
    code = _code_of(function)
    return list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]) if code else []


def _code_of(function: object) -> CodeType | None:
    for _ in range(MAX_WRAPPERS):
        function = getattr(function, "__wrapped__", function)
    code = getattr(function, "__code__", None)
    return code if isinstance(code, CodeType) and code.co_filename == SOLUTION_FILE else None


def _first_line(function: object) -> int:
    code = _code_of(function)
    return code.co_firstlineno if code else 0


def _defined_functions(namespace: dict[str, Any]) -> list[str]:
    found = []
    for name, value in namespace.items():
        if isinstance(value, type) and value.__module__ == namespace["__name__"]:
            found += [f"{name}.{each}" for each, member in vars(value).items() if _code_of(member)]
        elif _code_of(value):
            found.append(name)
    return found[:20]
