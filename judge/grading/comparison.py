"""Whether an answer is right, by the declared type and the spec's comparison."""

from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from judge.grading.cases import Case
from judge.grading.pairing import is_close, is_free, odd_one_out
from judge.grading.tokens import difference_in_tokens
from judge.problem import calls
from judge.problem.display.python_text import brief, typed_text
from judge.problem.flat_forms import path_to
from judge.problem.process import ProblemProcess
from judge.problem.signature import CALLS
from judge.problem.spec import Comparison, Spec
from judge.problem.types import NODES, ValueType, key_text, type_mismatch

MAX_SHOWN_STEPS = 8


def fault_in_answer(process: ProblemProcess, case: Case, got: Any) -> str | None:
    """A sentence that says what is wrong with the answer, or None if nothing is found to be."""
    spec = process.problem.spec
    signature, comparison = spec.signature, spec.comparison
    if mismatch := type_mismatch(got, signature.return_type, "answer"):
        return f"The {mismatch}."
    if signature.kind == "class" and (fault := _first_call_that_differs(spec, case, got)):
        return fault
    if not case.is_answered or process.problem.lacks_checker:
        return None
    if comparison.checker:
        return _ask_checker(process, comparison.checker, case, got)
    if signature.answer and (name := signature.answer.node_of) and got != case.expected:
        by_position = signature.argument(name).value_type.kind in ("ListNode", "RandomNode")
        given, wanted = (
            "None" if each is None else f"the node {'at position ' * by_position}{brief(each)}"
            for each in (got, case.expected)
        )
        return f"The answer is {given}, but should be {wanted}."
    if signature.kind == "program":
        return difference_in_tokens(case.expected, got, comparison.tolerance)
    return (
        None
        if signature.kind == "class"
        else difference(case.expected, got, signature.return_type, comparison)
    )


def call_title(calls: list[list[Any]], index: int) -> str:
    method, *arguments = calls[index]
    return f"Call {index + 1:,}, {method}({', '.join(map(brief, arguments))})"


def _first_call_that_differs(spec: Spec, case: Case, got: list[Any]) -> str | None:
    """With a checker, or with no known answer, only the types are looked at here."""
    args = case.args(spec.signature)
    if len(got) != len(calls := args[CALLS]):
        return f"There are {len(got):,} results for {len(calls):,} calls."
    wanted = case.expected if case.is_answered else got
    results = zip(wanted, got, spec.signature.answer_type(args).parts, strict=True)
    for at, (expected, result, declared) in enumerate(results):
        fault = type_mismatch(result, declared, "the result")
        if not fault and not spec.comparison.checker:
            fault = _first_difference(expected, result, declared, spec.comparison, 0, "result")
        if fault:
            return f"{call_title(calls, at)}: {fault[0].lower()}{fault[1:].removesuffix('.')}."
    return None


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
    if declared.kind in NODES:
        return _difference_in_nodes(expected, got, declared, comparison, name)
    places: Any = None
    if isinstance(expected, list) and isinstance(got, list):
        if is_free(declared, comparison, depth):
            return _odd_item(expected, got, declared.parts[0], comparison, depth + 1, name)
        if len(expected) != len(got):
            return f"{_subject(name)} has length {len(got):,}, but should have {len(expected):,}."
        places = range(len(got))
    elif isinstance(expected, dict) and isinstance(got, dict) and expected.keys() == got.keys():
        places = expected
    elif isinstance(expected, dict) and isinstance(got, dict):
        missing = [key for key in expected if key not in got]
        key = missing[0] if missing else next(key for key in got if key not in expected)
        shown = key if declared.int_keys else brief(key)
        fault = f"lacks the key {shown}" if missing else f"has the key {shown}, and should not"
        return f"{_subject(name)} {fault}."
    if places is None:
        given, wanted = typed_text(got, declared), typed_text(expected, declared)
        return f"{_subject(name)} is {given}, but should be {wanted}."
    inner = (
        _first_difference(
            expected[at],
            got[at],
            declared.part(at),
            comparison,
            depth + 1,
            f"{name}[{key_text(at, declared) if isinstance(at, str) else at}]",
        )
        for at in places
    )
    return next(filter(None, inner), None)


def _difference_in_nodes(
    expected: Any, got: Any, declared: ValueType, comparison: Comparison, name: str
) -> str | None:
    """The place is named by the links that lead to it, as a solution would."""
    comparison = Comparison(tolerance=comparison.tolerance)
    if declared.kind == "TreeNode":
        return _difference_in_trees(expected, got, declared.parts[0], comparison, name)
    if len(expected) != len(got):
        count = f"{len(got):,} node{'s' * (len(got) != 1)}"
        return f"{_subject(name)} has {count}, but should have {len(expected):,}."
    for at, (wanted, given) in enumerate(zip(expected, got, strict=True)):
        if declared.kind == "GraphNode":
            if sorted(wanted) != sorted(given):
                found = f"Node {at + 1} has the neighbours {brief(given)}"
                return f"{found}, but should have {brief(wanted)}."
        elif _first_difference(wanted, given, declared.flat.parts[0], comparison, 0, ""):
            return f"The node at position {at:,} is {brief(given)}, but should be {brief(wanted)}."
    return None


def _difference_in_trees(
    expected: list[Any], got: list[Any], part: ValueType, comparison: Comparison, name: str
) -> str | None:
    part = replace(part, optional=True)
    for at, (wanted, given) in enumerate(zip_longest(expected, got)):
        if _first_difference(wanted, given, part, comparison, 0, ""):
            # Before this place the two have the same shape.
            path = path_to(at, expected)
            steps = "".join(f".{side}" for side in path)
            place = (
                f"{name}{steps}"
                if len(path) <= MAX_SHOWN_STEPS
                else f"A node at depth {len(path):,}"
            )
            place = place if path else f"The root of {_subject(name).replace('The', 'the')}"
            return f"{place} is {brief(given)}, but should be {brief(wanted)}."
    return None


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
    return f"The {name}" if name in ("answer", "result") else name
