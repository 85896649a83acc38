"""Whether an answer is right, by the declared type and the spec's comparison."""

import math
from collections import Counter
from typing import Any

from judge.grading.cases import Case
from judge.grading.values import brief
from judge.problem import calls
from judge.problem.process import ProblemProcess
from judge.problem.spec import Comparison
from judge.problem.types import ValueType, type_mismatch


def fault_in_answer(process: ProblemProcess, case: Case, got: Any) -> str | None:
    """A sentence that says what is wrong with the answer, or None if it is right."""
    spec = process.problem.spec
    if mismatch := type_mismatch(got, spec.signature.return_type, "answer"):
        return f"The {mismatch}."
    if spec.comparison.checker:
        return _ask_checker(process, spec.comparison.checker, case, got)
    return difference(case.expected, got, spec.signature.return_type, spec.comparison)


def difference(expected: Any, got: Any, declared: ValueType, comparison: Comparison) -> str | None:
    """For two values of the declared type."""
    if expected == got:
        return None
    if comparison.unordered:
        expected, got = (_ordered(each, declared, comparison.unordered) for each in (expected, got))
    found = _first_difference(expected, got, declared, comparison.tolerance, "answer")
    if found and comparison.unordered and not comparison.tolerance:
        return _odd_one_out(expected, got, comparison.unordered, "answer") or found
    return found


def _odd_one_out(expected: Any, got: Any, depths: tuple[int, ...], name: str) -> str | None:
    """Where order is free, a position means nothing, so name an item instead."""
    if not isinstance(expected, list) or not isinstance(got, list):
        return None
    if 0 not in depths:
        inner = tuple(depth - 1 for depth in depths)
        pairs = enumerate(zip(expected, got, strict=False))
        differing = ((at, pair) for at, pair in pairs if pair[0] != pair[1])
        found = (_odd_one_out(*pair, inner, f"{name}[{at}]") for at, pair in differing)
        return next(found, None)
    items = {repr(item): item for item in (*expected, *got)}
    wanted, given = Counter(map(repr, expected)), Counter(map(repr, got))
    if extra := next(iter(given - wanted), None):
        why = "too many times" if extra in wanted else "and should not"
        return f"{_subject(name)} holds {brief(items[extra])} {why}."
    missing = next(iter(wanted - given), None)
    return f"{_subject(name)} lacks {brief(items[missing])}." if missing else None


def _ask_checker(process: ProblemProcess, checker: str, case: Case, got: Any) -> str | None:
    args = case.args(process.problem.spec.signature)
    fault = process.call("cases", calls.check, checker, args, case.expected, got)
    if fault is None or (isinstance(fault, str) and fault):
        return fault
    cause = f"`{checker}` gave {brief(fault)}. It must give None, or a sentence."
    raise process.fault("cases", [checker], cause)


def _first_difference(
    expected: Any, got: Any, declared: ValueType, tolerance: float, name: str
) -> str | None:
    if expected == got or (declared.kind == "float" and _is_close(expected, got, tolerance)):
        return None
    places: Any = None
    if isinstance(expected, list) and isinstance(got, list):
        if len(expected) != len(got):
            return f"{_subject(name)} has length {len(got):,}, but should have {len(expected):,}."
        places = range(len(got))
    elif isinstance(expected, dict) and isinstance(got, dict) and expected.keys() == got.keys():
        places = expected
    if places is None:
        return f"{_subject(name)} is {brief(got)}, but should be {brief(expected)}."
    inner = (
        _first_difference(expected[at], got[at], declared.part(at), tolerance, f"{name}[{at!r}]")
        for at in places
    )
    return next(filter(None, inner), None)


def _subject(name: str) -> str:
    return "The answer" if name == "answer" else name


def _is_close(expected: Any, got: Any, tolerance: float) -> bool:
    if not {type(expected), type(got)} <= {int, float} or max(abs(expected), abs(got)) > 1e308:
        return False
    return tolerance > 0 and math.isclose(expected, got, rel_tol=tolerance, abs_tol=tolerance)


def _ordered(value: Any, declared: ValueType, depths: tuple[int, ...], depth: int = 0) -> Any:
    if not isinstance(value, list | dict) or depth > max(depths):
        return value
    places = value.items() if isinstance(value, dict) else enumerate(value)
    items = [_ordered(item, declared.part(at), depths, depth + 1) for at, item in places]
    if isinstance(value, dict):
        return dict(zip(value, items, strict=True))
    # Fields of different types cannot change places.
    is_free = depth in depths and len(set(declared.parts)) == 1
    return sorted(items, key=_sort_key) if is_free else items


def _sort_key(value: Any) -> tuple[Any, ...]:
    """Orders any two plain values, which `<` does not."""
    if isinstance(value, dict):
        return (4, sorted((key, _sort_key(item)) for key, item in value.items()))
    if isinstance(value, list):
        return (3, [_sort_key(item) for item in value])
    if isinstance(value, str):
        return (2, value)
    return (0,) if value is None else (1, value)
