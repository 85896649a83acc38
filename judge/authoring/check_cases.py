"""Cases are valid, repeatable, reach every bound, and cannot be passed by a constant."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from judge.authoring.audit import Audit
from judge.authoring.findings import Finding
from judge.grading.cases import Suite
from judge.grading.comparison import fault_in_answer
from judge.grading.values import brief, call_text
from judge.problem.constraints import Constraints
from judge.problem.host import Host, ProblemCodeError
from judge.problem.spec import Group

MOST_FOR_A_CONSTANT = 0.05
SpecPath = tuple[str | int, ...]


def check_constraints(audit: Audit) -> Iterator[Finding]:
    for group in audit.spec.all_groups:
        try:
            objections = audit.host.objections([case.args for case in group.cases])
            for position, objection in enumerate(objections):
                if objection:
                    cause = f"This case is invalid: {objection}. Change it, or the constraints."
                    yield audit.in_spec(audit.path_of(group, position), cause)
            if any(objections):
                continue
            if invalid := _first_invalid_generated(audit, group):
                yield invalid
            else:
                audit.examiner.suite.cases(group, audit.seed)
        except ProblemCodeError as error:
            yield Finding("error", error.file, error.line, error.cause)


def _first_invalid_generated(audit: Audit, group: Group) -> Finding | None:
    for portion in audit.examiner.suite.generate(group, audit.seed):
        inputs = [case.args for case in portion]
        for args, objection in zip(inputs, audit.host.objections(inputs), strict=True):
            if objection:
                call = call_text(audit.spec.signature.function, args, 60)
                cause = f"`{group.generator}` yields an invalid case, {call}: {objection}."
                return audit.in_code(audit.folder / "cases.py", group.generator, cause)
    return None


def check_repeatable(audit: Audit) -> Iterator[Finding]:
    audit.all_cases()
    groups = [group for group in audit.spec.groups if group.generator]
    # In a new process and the other way round, so that state left by an earlier group shows too.
    with Host(audit.problem) as host:
        afresh = Suite(host, audit.examiner.sandbox.cache)
        for group in reversed(groups):
            first = audit.examiner.suite.generate(group, audit.seed)
            again = afresh.generate(group, audit.seed)
            if any(one != other for one, other in zip_longest(first, again)):
                cause = (
                    f"`{group.generator}` gave different cases for the same seed. "
                    "Draw only from its `rng`, and keep no state between calls."
                )
                yield audit.in_code(audit.folder / "cases.py", group.generator, cause)


def check_bounds(audit: Audit) -> Iterator[Finding]:
    signature = audit.spec.signature
    bounds = [
        (bound, parameter.name)
        for position, parameter in enumerate(signature.parameters)
        for bound in _bounds(
            parameter.constraints, ("signature", "parameters", position, "constraints")
        )
    ]
    for _, cases in audit.all_cases():
        for case in cases:
            args = case.args(signature)
            bounds = [
                ((path, value), name)
                for (path, value), name in bounds
                if not _reaches(args[name], path[4:], value)
            ]
    for (path, value), name in bounds:
        key = ".".join(map(str, path[4:]))
        cause = f"No case reaches `{key}: {value}` of `{name}`. Add one, or tighten the bound."
        yield audit.in_spec(path, cause)


def _bounds(limits: Constraints, path: SpecPath) -> Iterator[tuple[SpecPath, float]]:
    for key in "min", "max", "min_length", "max_length":
        if (value := getattr(limits, key)) is not None:
            yield (*path, key), value
    for key, inner in ("items", limits.items), ("keys", limits.keys):
        if inner:
            yield from _bounds(inner, (*path, key))
    for position, field in enumerate(limits.fields or ()):
        yield from _bounds(field, (*path, "fields", position))


def _reaches(value: Any, path: SpecPath, bound: float) -> bool:
    if value is None:
        return False
    match path:
        case ("min",) | ("max",):
            return bool(value == bound)
        case ("fields", int(position), *rest):
            return _reaches(value[position], tuple(rest), bound)
        case ("items" | "keys" as key, *rest):
            parts = value.values() if key == "items" and isinstance(value, dict) else value
            inner = tuple(rest)
            return any(_reaches(part, inner, bound) for part in parts)
    return len(value) == bound


def check_constants(audit: Audit) -> Iterator[Finding]:
    weighted = [(group, cases) for group, cases in audit.all_cases() if group.weight]
    total = sum(group.weight for group, _ in weighted)
    # To pass a group, a constant must pass its first case.
    for answer in {cases[0].encoded_expected: cases[0].expected for _, cases in weighted}.values():
        passed = [
            group
            for group, cases in weighted
            if not any(fault_in_answer(audit.host, case, answer) for case in cases)
        ]
        if (share := sum(group.weight for group in passed) / total) > MOST_FOR_A_CONSTANT:
            cause = (
                f"Always answering {brief(answer)} earns {share:.0%}, and at most "
                f"{MOST_FOR_A_CONSTANT:.0%} is allowed. Vary the answers in this group."
            )
            yield audit.in_spec(audit.path_of(passed[0]), cause)
