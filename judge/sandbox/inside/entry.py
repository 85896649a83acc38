"""Finds the function to call in a loaded solution."""

import sys
from collections.abc import Callable
from types import CodeType
from typing import Any, NamedTuple

from judge.sandbox.inside import rules
from judge.sandbox.inside.names import names_in_code
from judge.sandbox.inside.protocol import ANSWER_CLASS, SOLUTION_FILE

MAX_WRAPPERS = 20
MAX_LISTED = 20
# The flag of a function with `*args`.
CO_VARARGS = 4


class EntryMissing(Exception):
    def __init__(self, found: list[str]) -> None:
        self.found = found


class Candidate(NamedTuple):
    name: str
    function: Callable[..., Any]
    is_method: bool


class EntryFinder:
    """A plain function or a method of `Solution`, under the spec's `function` or its `method`."""

    def __init__(self, names: tuple[str, ...], stub_lines: set[int]) -> None:
        self._names, self._stub_lines = names, stub_lines

    def entry(self, namespace: dict[str, Any], argument_count: int) -> Callable[..., Any]:
        found = self.candidates(namespace)
        best = found[0]
        if len(found) > 1:
            best = max(found, key=lambda each: self._rank(each, found, argument_count))
        if not best.is_method:
            return best.function
        method: Callable[..., Any] = getattr(namespace[ANSWER_CLASS](), best.name)
        return method

    def candidates(self, namespace: dict[str, Any]) -> list[Candidate]:
        """At least one, or it raises EntryMissing."""
        found = [
            Candidate(name, function, False)
            for name in self._names
            if callable(function := namespace.get(name)) and not _is_a_librarys(name, function)
        ]
        if isinstance(owner := namespace.get(ANSWER_CLASS), type):
            methods = ((name, getattr(owner, name, None)) for name in self._names)
            found += [Candidate(name, method, True) for name, method in methods if callable(method)]
        if not found:
            raise EntryMissing(_defined_functions(namespace))
        return found

    def _rank(self, one: Candidate, found: list[Candidate], count: int) -> tuple[int, ...]:
        """docs/solutions.md gives this order in words."""
        others = (_code_of(each.function) for each in found if each.name != one.name)
        is_called = any(code and one.name in names_in_code(code) for code in others)
        fits = _takes(one, count)
        has_usual_name = one.name == self._names[-1 if one.is_method else 0]
        line = _first_line(one.function)
        return (
            line not in self._stub_lines,
            fits or not is_called,
            one.is_method or has_usual_name,
            fits,
            # Of a class's two methods, the one that is called is the helper.
            not (is_called and one.is_method and sum(each.is_method for each in found) > 1),
            has_usual_name or not any(each.is_method for each in found if each is not one),
            line,
        )


def parameters_of(function: object) -> list[str]:
    """As written, so with a method's `self`."""
    code = _code_of(function)
    if code is None:
        return []
    names = list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
    if code.co_kwonlyargcount:
        names.insert(code.co_argcount, "*")
    return names[:MAX_LISTED]


def _is_a_librarys(name: str, function: object) -> bool:
    """As after `from heapq import *`, where the problem asks for `merge`."""
    code = getattr(function, "__code__", None)
    if getattr(code, "co_filename", None) == SOLUTION_FILE:
        return False
    modules = (sys.modules.get(each) for each in rules.ALLOWED_MODULES)
    return any(module and vars(module).get(name) is function for module in modules)


def _takes(candidate: Candidate, count: int) -> bool:
    code = _code_of(candidate.function)
    if code is None:
        return True
    defaults = len(getattr(_unwrapped(candidate.function), "__defaults__", None) or ())
    most = sys.maxsize if code.co_flags & CO_VARARGS else code.co_argcount
    # A method has `self`, unless it is static.
    counts = (count, count + 1) if candidate.is_method else (count,)
    if candidate.is_method and code.co_varnames[:1] in (("self",), ("cls",)):
        counts = (count + 1,)
    return any(code.co_argcount - defaults <= each <= most for each in counts)


def _unwrapped(function: object) -> object:
    for _ in range(MAX_WRAPPERS):
        function = getattr(function, "__wrapped__", function)
    return function


def _code_of(function: object) -> CodeType | None:
    code = getattr(_unwrapped(function), "__code__", None)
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
