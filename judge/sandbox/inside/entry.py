"""Finds the function to call in a loaded solution."""

import sys
from collections.abc import Callable
from types import CodeType
from typing import Any, NamedTuple

from judge.calling.convention import Convention
from judge.calling.invocation import ANSWER_CLASS, class_in
from judge.sandbox.inside import rules
from judge.sandbox.inside.names import names_in_code
from judge.sandbox.inside.protocol import SOLUTION_FILE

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

    @property
    def line(self) -> int:
        code = _code_of(self.function)
        return code.co_firstlineno if code else 0


class EntryFinder:
    """A class, or a plain function or a method of `Solution` under one of the spec's names."""

    def __init__(
        self, names: tuple[str, ...], convention: Convention, stub_lines: set[int]
    ) -> None:
        self._names, self._convention, self._stub_lines = names, convention, stub_lines

    def entry(self, namespace: dict[str, Any]) -> Callable[..., Any]:
        if self._convention.kind != "function":
            if owner := class_in(namespace, self._convention):
                return owner
            raise EntryMissing(_defined_functions(namespace))
        found = self._candidates(namespace)
        best = self._best(found, self._convention.passed_count) if len(found) > 1 else found[0]
        if not best.is_method:
            return best.function
        method: Callable[..., Any] = getattr(namespace[ANSWER_CLASS](), best.name)
        return method

    def rival_lines(self, namespace: dict[str, Any]) -> list[int]:
        """The line of the entry, then those of others that may have been meant as the answer."""
        if self._convention.kind != "function":
            if self._convention.kind != "program":
                self.entry(namespace)
            return []
        found, argument_count = self._candidates(namespace), self._convention.passed_count
        best = self._best(found, argument_count)
        rivals = [
            each
            for each in found
            if each.line not in (0, best.line, *self._stub_lines)
            and _takes(each, argument_count)
            and not (_calls(best, each) or _calls(each, best))
        ]
        return [each.line for each in (best, *rivals)]

    def _candidates(self, namespace: dict[str, Any]) -> list[Candidate]:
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

    def _best(self, found: list[Candidate], count: int) -> Candidate:
        function_name, method_name = self._names[0], self._names[-1]
        helpers = [each for each in found if any(_calls(other, each) for other in found)]
        # In the order of docs/solutions.md. One that would leave no candidate is skipped.
        preferences: tuple[Callable[[Candidate], bool], ...] = (
            lambda each: each.line not in self._stub_lines,
            lambda each: each not in helpers or _takes(each, count),
            lambda each: each.is_method or each.name == function_name,
            lambda each: _takes(each, count),
            lambda each: each not in helpers,
        )
        for prefers in preferences:
            found = list(filter(prefers, found)) or found
        if sum(each.is_method for each in found) > 1:
            found = [each for each in found if not each.is_method or each.name == method_name]
        return max(found, key=lambda each: each.line)


def _calls(caller: Candidate, called: Candidate) -> bool:
    code = _code_of(caller.function)
    return bool(code and caller.name != called.name and called.name in names_in_code(code))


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


def _defined_functions(namespace: dict[str, Any]) -> list[str]:
    found = []
    for name, value in namespace.items():
        if isinstance(value, type) and value.__module__ == namespace["__name__"]:
            found += [f"{name}.{each}" for each, member in vars(value).items() if _code_of(member)]
        elif _code_of(value):
            found.append(name)
    return found[:MAX_LISTED]
