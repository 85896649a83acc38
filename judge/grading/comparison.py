"""Whether an answer is right, by the declared type and the spec's comparison."""

from typing import Any

from judge.grading.cases import Case
from judge.grading.pairing import is_close, is_free, odd_one_out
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
    return _first_difference(expected, got, declared, comparison, 0, "answer")


def _ask_checker(process: ProblemProcess, checker: str, case: Case, got: Any) -> str | None:
    args = case.args(process.problem.spec.signature)
    fault = process.call("cases", calls.check, checker, args, case.expected, got)
    if fault is None or (isinstance(fault, str) and fault):
        return fault
    cause = f"`{checker}` gave {brief(fault)}. It must give None, or a sentence."
    raise process.fault("cases", [checker], cause)


def _first_difference(
    expected: Any, got: Any, declared: ValueType, comparison: Comparison, depth: int, name: str
) -> str | None:
    if expected == got:
        return None
    if declared.kind == "float" and is_close(expected, got, comparison.tolerance):
        return None
    places: Any = None
    if isinstance(expected, list) and isinstance(got, list):
        if is_free(declared, comparison, depth):
            return _odd_item(expected, got, declared.parts[0], comparison, depth + 1, name)
        if len(expected) != len(got):
            return f"{_subject(name)} has length {len(got):,}, but should have {len(expected):,}."
        places = range(len(got))
    elif isinstance(expected, dict) and isinstance(got, dict) and expected.keys() == got.keys():
        places = expected
    if places is None:
        return f"{_subject(name)} is {brief(got)}, but should be {brief(expected)}."
    inner = (
        _first_difference(
            expected[at], got[at], declared.part(at), comparison, depth + 1, f"{name}[{at!r}]"
        )
        for at in places
    )
    return next(filter(None, inner), None)


def _odd_item(
    expected: Any, got: Any, part: ValueType, comparison: Comparison, depth: int, name: str
) -> str | None:
    """Where order is free, a position means nothing, so name an item instead."""
    odd = odd_one_out(expected, got, part, comparison, depth)
    if odd is None:
        return None
    if odd.kind == "missing":
        return f"{_subject(name)} lacks {brief(expected[odd.place])}."
    why = "too many times" if odd.kind == "repeated" else "and should not"
    return f"{_subject(name)} holds {brief(got[odd.place])} {why}."


def _subject(name: str) -> str:
    return "The answer" if name == "answer" else name
