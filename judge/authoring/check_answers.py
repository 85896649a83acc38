"""The reference agrees with the spec and the brute force, and the checker can say no."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import UNSET

from judge.authoring.audit import Audit, CannotRun
from judge.authoring.findings import Finding
from judge.generation.candidates import traced
from judge.grading.cases import Case, make_cases
from judge.grading.comparison import fault_in_answer
from judge.problem.display.python_text import brief
from judge.problem.process import ProblemCodeError
from judge.problem.spec import EXAMPLES_GROUP
from judge.problem.types import type_mismatch

MAX_DAMAGED_CASES = 150
# A damaged answer can be right by luck, but not every time.
LEAST_TRIES = 3
# For one derived case, and for them all.
BRUTE_STEPS = 100_000, 1_500_000


def check_examples(audit: Audit) -> Iterator[Finding]:
    for group in audit.spec.all_groups:
        for position, written in enumerate(audit.context.suite.written(group)):
            if written.expected is UNSET or audit.process.validation_errors([written.args])[0]:
                continue
            (case,) = make_cases(audit.process, group.name, [written])
            try:
                with audit.naming_the_input([written.args]):
                    (answer,) = audit.process.solve([written.args])
            except ProblemCodeError as error:
                yield audit.in_broken_code(error)
                continue
            if fault_in_answer(audit.process, case, answer):
                cause = (
                    f"{_call(audit, case)} is said to give {brief(written.expected)}, but the "
                    f"reference gives {brief(answer)}. Correct whichever is wrong."
                )
                if position < len(group.cases):
                    yield audit.in_spec(audit.path_of(group, position), cause)
                else:
                    yield audit.in_spec(
                        (*audit.path_of(group), "files"), f"{written.name}: {cause}"
                    )


def check_brute_force(audit: Audit) -> Iterator[Finding]:
    file, signature = audit.folder / "brute.py", audit.spec.signature
    cases = small_cases(audit)
    if not file.is_file():
        raise CannotRun("brute.py is missing")
    derived = [group.name for group in audit.spec.all_groups if group.is_derived]
    quick = _quick_for_brute_force(audit, [case for case in cases if case.group in derived])
    if derived and not quick:
        cause = f"It takes over {BRUTE_STEPS[0]:,} steps on even the smallest cases. Speed it up."
        yield audit.in_solution(file, cause)
    cases = [case for case in cases if case.group not in derived] + quick
    inputs = [case.args(signature) for case in cases]
    with audit.naming_the_input(inputs, "brute"):
        answers = audit.process.solve(inputs, "brute")
    differing = [
        (case, answer)
        for case, answer in zip(cases, answers, strict=True)
        if fault_in_answer(audit.process, case, answer)
    ]
    if differing:
        case, answer = min(differing, key=lambda each: len(each[0].encoded_args))
        cause = (
            f"The brute force disagrees on {len(differing):,} of {len(cases):,} cases. For "
            f"{_call(audit, case)} it gives {brief(answer)}, but {brief(case.expected)} is "
            "expected. Correct whichever is wrong."
        )
        yield audit.in_solution(file, cause)


def _quick_for_brute_force(audit: Audit, cases: list[Case]) -> list[Case]:
    """No author chose these cases, so those that take the brute force too long are left out."""
    inputs = [case.args(audit.spec.signature) for case in cases]
    runs = traced(audit.process, "brute", inputs, BRUTE_STEPS, False) if cases else []
    return [case for case, run in zip(cases, runs, strict=True) if run.ending != "cut"]


def rejected_expected_answers(audit: Audit) -> Iterator[Finding]:
    if not (checker := audit.spec.comparison.checker):
        return
    for case in (case for _, cases in audit.all_cases() for case in cases):
        if fault := fault_in_answer(audit.process, case, case.expected):
            cause = f"The checker rejects the expected answer to {_call(audit, case)}: {fault}"
            yield audit.in_code(audit.folder / "cases.py", checker, cause)
            return


def check_checker(audit: Audit) -> Iterator[Finding]:
    checker, file = audit.spec.comparison.checker, audit.folder / "cases.py"
    if not checker:
        return
    yield from rejected_expected_answers(audit)
    every_case = [case for _, cases in audit.all_cases() for case in cases]
    tried: Counter[str] = Counter()
    rejected: set[str] = set()
    sample = sorted(every_case, key=lambda case: len(case.encoded_args))
    sample = sample[:: len(sample) // MAX_DAMAGED_CASES + 1]
    for case, damage, answer in _damaged_answers(audit, sample, visibly=False):
        tried[damage] += 1
        if _rejects(audit, case, answer):
            rejected.add(damage)
    missed = [
        damage
        for damage, count in tried.items()
        if damage not in rejected and (count >= LEAST_TRIES or not rejected)
    ]
    # A checker may rightly ignore white space and punctuation, so those kinds get a second try.
    for case, damage, answer in _damaged_answers(audit, sample if missed else [], visibly=True):
        if damage in missed and _rejects(audit, case, answer):
            missed.remove(damage)
    if missed:
        cause = f"The checker accepts every damaged answer of these kinds: {'; '.join(missed)}."
        yield audit.in_code(file, checker, cause)


def _damaged_answers(
    audit: Audit, cases: list[Case], visibly: bool
) -> Iterator[tuple[Case, str, Any]]:
    signature = audit.spec.signature
    for case in cases:
        declared = signature.answer_type(case.args(signature))
        for damage, answer in _damaged(case.expected, visibly):
            if answer != case.expected and not type_mismatch(answer, declared, ""):
                yield case, damage, answer


def _rejects(audit: Audit, case: Case, answer: Any) -> bool:
    try:
        return bool(fault_in_answer(audit.process, case, answer))
    except ProblemCodeError as error:
        given = f"It was given {brief(answer)} as the answer to {_call(audit, case)}."
        raise error.adding(given) from None


def _damaged(answer: Any, visibly: bool) -> Iterator[tuple[str, Any]]:
    """Never by reordering, which many checkers rightly allow."""
    if isinstance(answer, bool):
        yield "negated", not answer
    elif isinstance(answer, int | float):
        yield "made larger", answer + max(1, abs(answer) // 10)
        yield "made smaller", answer - max(1, abs(answer) // 10)
    elif isinstance(answer, str) and visibly:
        inked = [at for at, each in enumerate(answer) if not each.isspace()]
        for last in ([at for at in inked if answer[at].isalnum()] or inked)[-1:]:
            yield "a character added", answer[: last + 1] + answer[last:]
            yield "the last character removed", answer[:last] + answer[last + 1 :]
    elif isinstance(answer, str):
        yield "a character added", f"{answer}?"
        yield "the last character removed", answer[:-1]
    elif isinstance(answer, list | dict) and answer:
        places: list[Any] = list(answer) if isinstance(answer, dict) else [*range(len(answer))]
        if visibly:
            places = [at for at in places if str(answer[at]).strip()] or places
        yield "emptied", type(answer)()
        ends = {"first": places[0], "middle": places[len(places) // 2], "last": places[-1]}
        for which, place in ends.items():
            without = answer.copy()
            del without[place]
            yield f"the {which} item removed", without
            for damage, item in _damaged(answer[place], visibly):
                changed = answer.copy()
                changed[place] = item
                yield f"in the {which} item, {damage}", changed
    if answer is not None:
        yield "replaced by None", None


def small_cases(audit: Audit) -> list[Case]:
    """Those that the brute force must be quick enough for."""
    return [
        case
        for group, cases in audit.all_cases()
        if group.sweep or group.name == EXAMPLES_GROUP
        for case in cases
    ]


def _call(audit: Audit, case: Case) -> str:
    return audit.call(case.args(audit.spec.signature))
