"""Cases are valid, repeatable, reach every bound, and cannot be passed without solving."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from typing import Any

import msgspec

from judge.authoring.audit import Audit
from judge.authoring.findings import Finding, Severity
from judge.generation.bounds import bounds_of, place_of, reached
from judge.grading.cases import Case, Suite
from judge.grading.comparison import fault_in_answer
from judge.problem.display.python_text import brief
from judge.problem.model import Args
from judge.problem.process import ProblemCodeError, ProblemProcess
from judge.problem.spec import Group, WrittenCase

MOST_FOR_A_CONSTANT = 0.05
COMMON_ANSWERS = 20
LAZY_ANSWERS: tuple[Any, ...] = (None, False, True, -1, 0, 1, "", [], {})


def check_constraints(audit: Audit) -> Iterator[Finding]:
    for group in audit.spec.all_groups:
        try:
            yield from _faults_of_group(audit, group)
        except ProblemCodeError as error:
            yield audit.in_broken_code(error)


def _faults_of_group(audit: Audit, group: Group) -> Iterator[Finding]:
    errors = audit.process.validation_errors([case.args for case in group.cases])
    for position, error in enumerate(errors):
        if error:
            cause = f"This case is invalid: {error}. Change it, or the constraints."
            yield audit.in_spec(audit.path_of(group, position), cause)
    if invalid := _first_invalid_generated(audit, group):
        yield invalid
    elif not any(errors):
        suite = audit.context.suite
        portions = chain([suite.written(group)], suite.generate(group, audit.seed))
        with audit.naming_the_input(_inputs_in(portions)):
            suite.cases(group, audit.seed)


def _first_invalid_generated(audit: Audit, group: Group) -> Finding | None:
    for portion in audit.context.suite.from_generator(group, audit.seed):
        inputs = [case.args for case in portion]
        for args, error in zip(inputs, audit.process.validation_errors(inputs), strict=True):
            if error:
                call = audit.call(args)
                cause = f"`{group.generator}` yields an invalid case, {call}: {error}."
                return audit.in_code(audit.folder / "cases.py", group.generator, cause)
    return None


def _inputs_in(portions: Iterable[list[WrittenCase]]) -> Iterator[Args]:
    return (case.args for portion in portions for case in portion)


def check_repeatable(audit: Audit) -> Iterator[Finding]:
    groups = [(group, cases) for group, cases in audit.all_cases() if group.is_seeded]
    # In a new process, twice and the other way round, so that state left by any call shows too.
    with ProblemProcess(audit.problem) as process:
        afresh = Suite(process, audit.context.sandbox.cache)
        for group, cases in reversed(groups):
            own = audit.of_generator(group, cases)
            again = (_inputs_in(afresh.from_generator(group, audit.seed)) for _ in range(2))
            if not all(_are_the_same(audit, own, each) for each in again):
                yield _unrepeatable(audit, group.generator)
            # The sweep alone tries the problem's code on enough inputs, and costs little.
            elif group.is_derived and group.sweep:
                derived = cases[len(group.cases) : len(cases) - len(own)]
                if not _are_the_same(
                    audit, derived, _inputs_in([afresh.derive(group, audit.seed)])
                ):
                    yield _unrepeatable(audit, audit.spec.prepare)


def _are_the_same(audit: Audit, cases: list[Case], inputs: Iterator[Args]) -> bool:
    first = (case.args(audit.spec.signature) for case in cases)
    return all(one == other for one, other in zip_longest(first, inputs))


def _unrepeatable(audit: Audit, function: str | None) -> Finding:
    if not function:
        cause = (
            "The derived cases differ for the same seed, since the model or a rule acts "
            "differently from run to run. Use no chance there, and no order of a set of nodes."
        )
        return audit.in_solution(audit.folder / "solution.py", cause)
    cause = (
        f"`{function}` gave different cases for the same seed. "
        "Draw only from its `rng`, and keep no state between calls."
    )
    return audit.in_code(audit.folder / "cases.py", function, cause)


def check_bounds(audit: Audit) -> Iterator[Finding]:
    signature = audit.spec.signature
    missing = bounds_of(signature)
    for case in (case for _, cases in audit.all_cases() for case in cases):
        if missing and (found := reached(signature, case.args(signature), missing)):
            missing = [each for each in missing if each not in found]
    for bound in missing:
        place, owner, path = place_of(signature, bound)
        key = ".".join(map(str, path))
        cause = f"No case reaches `{key}: {bound.value}` of {owner}. Add one, or tighten the bound."
        yield audit.in_spec(("signature", *place, *path), cause)


def check_constants(audit: Audit) -> Iterator[Finding]:
    weighted = [(group, cases) for group, cases in audit.all_cases() if group.weight]
    reported: set[tuple[str, ...]] = set()
    for answer in _constants(audit, [cases for _, cases in weighted]):
        passed = [
            group
            for group, cases in weighted
            if not any(fault_in_answer(audit.process, case, answer) for case in cases)
        ]
        if (names := tuple(group.name for group in passed)) not in reported:
            reported.add(names)
            yield from _unearned(audit, f"Always answering {brief(answer)}", passed, "error")
    signature = audit.spec.signature
    # The answer of these looks just like the argument, but returning that does not pass.
    is_echo = signature.round_trip or (signature.answer and signature.answer.copy_of)
    for name in () if is_echo else signature.names:
        try:
            passed = [group for group, cases in weighted if _echo_passes(audit, name, cases)]
        except ProblemCodeError as error:
            yield audit.as_advice(error.adding(f"It was given the argument `{name}` as an answer."))
        else:
            yield from _unearned(audit, f"Returning the argument `{name}`", passed, "advice")


def _echo_passes(audit: Audit, name: str, cases: list[Case]) -> bool:
    signature = audit.spec.signature
    return not any(
        fault_in_answer(audit.process, case, case.args(signature)[name]) for case in cases
    )


def _unearned(
    audit: Audit, trick: str, passed: list[Group], severity: Severity
) -> Iterator[Finding]:
    total = sum(each.weight for each in audit.spec.all_groups)
    share = sum(group.weight for group in passed) / total
    if share > MOST_FOR_A_CONSTANT:
        names = ", ".join(f"`{group.name}`" for group in passed)
        cause = (
            f"{trick} earns {100 * share:.3g}%, and at most {MOST_FOR_A_CONSTANT:.0%} is "
            f"allowed. Vary the answers in {names}."
        )
        yield audit.in_spec(audit.path_of(passed[0]), cause, severity)


def _constants(audit: Audit, groups: list[list[Case]]) -> list[Any]:
    """To pass a group, a constant must pass its first case. Only a checker lets another do that."""
    answers = [cases[0].expected for cases in groups]
    if audit.spec.comparison.checker:
        counts = Counter(case.encoded_expected for cases in groups for case in cases)
        answers += [msgspec.json.decode(each) for each, _ in counts.most_common(COMMON_ANSWERS)]
        answers += LAZY_ANSWERS
    return list({repr(answer): answer for answer in answers}.values())
