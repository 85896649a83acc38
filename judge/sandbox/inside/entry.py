"""Finds the function to call in a loaded solution."""

from collections.abc import Callable
from types import CodeType
from typing import Any

from judge.sandbox.inside.protocol import SOLUTION_FILE

MAX_WRAPPERS = 20
MAX_LISTED = 20


class EntryMissing(Exception):
    def __init__(self, found: list[str]) -> None:
        self.found = found


def find_entry(namespace: dict[str, Any], names: tuple[str, ...]) -> Callable[..., Any]:
    """A plain function or a method of `Solution`, under any of the names. The last one counts."""
    owner = namespace.get("Solution")
    candidates = [(name, namespace[name], False) for name in names if callable(namespace.get(name))]
    # In a class that has both names, the function's name is a helper's.
    for name in reversed(names) if isinstance(owner, type) else ():
        if callable(method := getattr(owner, name, None)):
            candidates.append((name, method, True))
            break
    if not candidates:
        raise EntryMissing(_defined_functions(namespace))
    if len(candidates) > 1:
        candidates.sort(key=lambda each: _first_line(each[1]))
    name, function, is_method = candidates[-1]
    entry: Callable[..., Any] = getattr(namespace["Solution"](), name) if is_method else function
    return entry


def parameters_of(function: object) -> list[str]:
    """As written, so with a method's `self`."""
    code = _code_of(function)
    if code is None:
        return []
    names = list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
    if code.co_kwonlyargcount:
        names.insert(code.co_argcount, "*")
    return names[:MAX_LISTED]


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
    return found[:MAX_LISTED]
