"""Test strength: the problem's cases must tell the model from its mutants."""

import contextlib
import enum
import functools
import json
from collections import Counter
from collections.abc import Iterator, Sequence

from judge.authoring.audit import Audit, CannotRun
from judge.authoring.check_answers import small_cases
from judge.authoring.check_solutions import judged
from judge.authoring.differential import differential_cases
from judge.authoring.findings import Finding, Strength, Survivor
from judge.authoring.mutants import Mutant, mutants_of
from judge.feedback.shrinking import Shrinker
from judge.grading.cases import Case
from judge.grading.comparison import fault_in_answer
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.problem_context import Rejection
from judge.grading.results import SHRINKABLE, Verdict
from judge.grading.values import brief
from judge.problem.process import ProblemCodeError
from judge.sandbox.backend import Slot
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission, read_submission

# Many mutants never end. Waiting out the whole limit for each would take minutes.
PATIENCE, LEAST_SECONDS = 20, 0.15


class Fate(enum.Enum):
    KILLED = enum.auto()
    TIMED_OUT = enum.auto()
    NOT_COMPILED = enum.auto()
    SURVIVED = enum.auto()


def check_mutants(audit: Audit) -> Iterator[Finding]:
    run = _MutationRun(audit)
    mutants = mutants_of(read_submission(run.model).source)
    fates = dict(zip(mutants, audit.in_parallel(run.fate, mutants, "mutants"), strict=True))
    survivors = [mutant for mutant in mutants if fates[mutant] is Fate.SURVIVED]
    quarry = differential_cases(audit) if survivors else []
    hunts = audit.in_parallel(functools.partial(run.hunt, quarry), survivors, "survivors hunted")
    reasons = {name: each.reason for each in audit.spec.equivalent_mutants for name in each.mutants}
    equivalent = []
    for mutant, gap in zip(survivors, hunts, strict=True):
        if gap:
            yield _doubt_of_the_model(audit, gap.case) or _gap(audit, mutant, gap)
            continue
        equivalent.append(Survivor(mutant.name, mutant.line, reasons.get(mutant.name)))
        if mutant.name not in reasons:
            yield _unexplained(audit, mutant, len(quarry))
    yield from _stale_records(audit, {mutant.name: fate for mutant, fate in fates.items()})
    counts = Counter(fates.values())
    audit.strength = Strength(
        counts[Fate.KILLED],
        counts[Fate.TIMED_OUT],
        counts[Fate.NOT_COMPILED],
        len(survivors) - len(equivalent),
        tuple(equivalent),
        len(quarry),
    )


class _MutationRun:
    def __init__(self, audit: Audit) -> None:
        self._audit, self.model = audit, audit.folder / "solution.py"
        self._groups = audit.all_cases()
        report = judged(audit, self.model) if self.model.is_file() else None
        if report is None or not report.accepted:
            raise CannotRun("the model answer is not accepted")
        self._model_seconds = {
            group.name: max(case.cpu_seconds for case in report.cases if case.group == group.name)
            for group, _ in self._groups
        }

    def fate(self, mutant: Mutant) -> Fate:
        with Slots(self._audit.context.sandbox, width=1) as slots:
            compiled = self._audit.context.admit(Submission("mutant", mutant.source), slots)
            if isinstance(compiled, Rejection):
                return Fate.NOT_COMPILED
            with slots.borrow() as slot:
                failure = self._first_failure(compiled, slot)
        if failure is None:
            return Fate.SURVIVED
        return Fate.TIMED_OUT if failure.ruling.verdict is Verdict.TIME_LIMIT else Fate.KILLED

    def hunt(self, cases: Sequence[Case], mutant: Mutant) -> CaseRun | None:
        with Slots(self._audit.context.sandbox, width=1) as slots:
            compiled = self._audit.context.admit(Submission("mutant", mutant.source), slots)
            assert isinstance(compiled, CompiledSubmission)
            with slots.borrow() as slot:
                failure = _failure_among(compiled.until_failure(slot, cases))
                if failure and failure.ruling.verdict in SHRINKABLE:
                    # Broken shrink steps have their own finding, and must not hide a gap.
                    with contextlib.suppress(ProblemCodeError):
                        return Shrinker(compiled, slot, failure).shrink(())
        return failure

    def _first_failure(self, compiled: CompiledSubmission, slot: Slot) -> CaseRun | None:
        for group, cases in self._groups:
            seconds = max(LEAST_SECONDS, PATIENCE * self._model_seconds[group.name])
            hasty = compiled.with_limit(min(seconds, compiled.cpu_limit), kill_factor=1)
            if group.sweep:
                tried = hasty.until_failure(slot, cases)
            else:
                tried = (hasty.alone(slot, case) for case in cases)
            if failure := _failure_among(tried):
                return failure
        return None


def _failure_among(tried: Iterator[CaseRun]) -> CaseRun | None:
    return next((each for each in tried if not each.passed), None)


def _doubt_of_the_model(audit: Audit, case: Case) -> Finding | None:
    """The mutant may be the one that is right, and then the paste would enshrine a wrong answer."""
    if len(case.encoded_args) > max(len(each.encoded_args) for each in small_cases(audit)):
        return None
    args = case.args(audit.spec.signature)
    try:
        (answer,) = audit.process.solve([args], "brute")
    except ProblemCodeError:
        return None
    if not fault_in_answer(audit.process, case, answer):
        return None
    cause = (
        f"For {audit.call(args)}, which no case covers, the model gives {brief(case.expected)} "
        f"and the brute force {brief(answer)}. Correct whichever is wrong, and add the case."
    )
    return audit.in_solution(audit.folder / "solution.py", cause)


def _gap(audit: Audit, mutant: Mutant, failure: CaseRun) -> Finding:
    args, expected = failure.case.args(audit.spec.signature), failure.case.expected
    cause = (
        f"Gap in the tests: the mutant `{mutant.name}` passes every case, yet it is wrong. "
        f"{failure.ruling.message} Add this to a group's `cases`:"
    )
    paste = f"- args: {_as_yaml(args)}\n  expected: {_as_yaml(expected)}"
    return Finding("warning", str(audit.folder / "solution.py"), mutant.line, cause, paste)


def _unexplained(audit: Audit, mutant: Mutant, hunted: int) -> Finding:
    cause = (
        f"The mutant `{mutant.name}` passes every case and {hunted:,} more, so it is possibly "
        "equivalent. Add a case that kills it, or say why none can under `equivalent_mutants`:"
    )
    paste = f"- reason: ...\n  mutants: [{_as_yaml(mutant.name)}]"
    return Finding("warning", str(audit.folder / "solution.py"), mutant.line, cause, paste)


def _stale_records(audit: Audit, fates: dict[str, Fate]) -> Iterator[Finding]:
    for position, record in enumerate(audit.spec.equivalent_mutants):
        for index, name in enumerate(record.mutants):
            # One that is right but slow may time out on one run and not on the next.
            if fates.get(name) not in (Fate.SURVIVED, Fate.TIMED_OUT):
                what = "is killed by a case" if name in fates else "is not a mutant of the model"
                path = ("equivalent_mutants", position, "mutants", index)
                yield audit.in_spec(path, f"`{name}` {what}. Remove it.", "warning")


def _as_yaml(value: object) -> str:
    """JSON, but for what YAML refuses or folds, and for JSON's surrogate pairs, which it lacks."""
    return "".join(
        each if each.isprintable() else each.encode("unicode_escape").decode()
        for each in json.dumps(value, ensure_ascii=False)
    )
