"""Test strength: the problem's cases must tell the model from its mutants."""

import enum
import functools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.authoring.audit import Audit, CannotRun
from judge.authoring.check_answers import small_cases
from judge.authoring.differential import differential_cases
from judge.authoring.findings import Finding, Strength, Survivor
from judge.authoring.mutants import Mutant, mutants_of
from judge.authoring.spec_editing import as_yaml
from judge.feedback.options import FeedbackSteps
from judge.grading.cases import Case, make_cases
from judge.grading.comparison import fault_in_answer
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.groups import AllCases
from judge.grading.plan import Batch, Plan, in_batches
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Call, Report, Verdict
from judge.problem.display.python_text import brief
from judge.problem.process import ProblemCodeError
from judge.problem.spec import WrittenCase
from judge.submission.reading import Submission, read_submission

# Many mutants never end. Waiting out the whole limit for each would take minutes.
PATIENCE, LEAST_SECONDS = 20, 0.15


class Fate(enum.Enum):
    KILLED = enum.auto()
    TIMED_OUT = enum.auto()
    NOT_COMPILED = enum.auto()
    SURVIVED = enum.auto()


class Mutation(NamedTuple):
    fates: dict[Mutant, Fate]
    # For each survivor, an input on which it differs from the model, if one was found.
    differences: dict[Mutant, Call | None]
    inputs_compared: int


def check_mutants(audit: Audit) -> Iterator[Finding]:
    fates, differences, compared = _mutate(audit)
    reasons = {name: each.reason for each in audit.spec.equivalent_mutants for name in each.mutants}
    equivalent = []
    for mutant, gap in differences.items():
        if gap:
            yield _doubt_of_the_model(audit, gap) or _gap(audit, mutant, gap)
            continue
        equivalent.append(Survivor(mutant.name, mutant.line, reasons.get(mutant.name)))
        if mutant.name not in reasons:
            yield _unexplained(audit, mutant, compared)
    yield from _stale_records(audit, {mutant.name: fate for mutant, fate in fates.items()})
    counts = Counter(fates.values())
    audit.strength = Strength(
        counts[Fate.KILLED],
        counts[Fate.TIMED_OUT],
        counts[Fate.NOT_COMPILED],
        len(differences) - len(equivalent),
        tuple(equivalent),
        compared,
    )


def gap_cases(audit: Audit) -> list[WrittenCase]:
    """Cases that would kill the surviving mutants that are wrong."""
    gaps = {repr(each.args): each for each in _mutate(audit).differences.values() if each}
    sure = (each for each in gaps.values() if not _doubt_of_the_model(audit, each))
    return [WrittenCase(each.args, expected=each.expected) for each in sure]


def _mutate(audit: Audit) -> Mutation:
    audit.all_cases()
    file = audit.folder / "solution.py"
    model = read_submission(file) if file.is_file() else None
    report = audit.model_report or (model and audit.judge(model, AllCases(audit.seed)).report)
    if not (model and report and report.accepted):
        raise CannotRun("the model answer is not accepted")
    mutants = mutants_of(model.source, audit.spec.signature)
    fate = functools.partial(_fate, audit, _ShortLimits(report))
    fates = dict(zip(mutants, audit.in_parallel(fate, mutants, "mutants"), strict=True))
    survivors = [mutant for mutant in mutants if fates[mutant] is Fate.SURVIVED]
    further = differential_cases(audit) if survivors else []
    compare = functools.partial(_difference, audit, _GivenCases(further))
    differences = audit.in_parallel(compare, survivors, "survivors compared with the model")
    return Mutation(fates, dict(zip(survivors, differences, strict=True)), len(further))


class _ShortLimits(AllCases):
    """In each group, a multiple of the time that the model took."""

    def __init__(self, model: Report) -> None:
        super().__init__(model.seed)
        self._model_seconds = {
            group.name: max(case.cpu_seconds for case in model.cases if case.group == group.name)
            for group in model.groups
        }

    def with_limit_for(self, compiled: CompiledSubmission, batch: Batch) -> CompiledSubmission:
        seconds = max(LEAST_SECONDS, PATIENCE * self._model_seconds[batch.cases[0].group])
        return compiled.with_limit(min(seconds, compiled.cpu_limit), kill_factor=1)


class _GivenCases(Plan):
    max_cases_listed = 0

    def __init__(self, cases: Sequence[Case]) -> None:
        self._cases = cases

    def batches(self, context: ProblemContext, slot_count: int) -> Iterator[Batch]:
        return in_batches(self._cases, True, slot_count, False, self.seed)


def _fate(audit: Audit, plan: Plan, mutant: Mutant) -> Fate:
    result = audit.judge(Submission("mutant", mutant.source), plan)
    if result.report.accepted:
        return Fate.SURVIVED
    if not result.failures:
        return Fate.NOT_COMPILED
    return Fate.TIMED_OUT if result.report.verdict is Verdict.TIME_LIMIT else Fate.KILLED


def _difference(audit: Audit, plan: Plan, mutant: Mutant) -> Call | None:
    report = audit.judge(
        Submission("mutant", mutant.source), plan, FeedbackSteps.COUNTEREXAMPLE
    ).report
    return report.counterexample or (report.failure.call if report.failure else None)


def _doubt_of_the_model(audit: Audit, failure: Call) -> Finding | None:
    """The mutant may be the one that is right, and then the paste would enshrine a wrong answer."""
    args = failure.args
    (case,) = make_cases(audit.process, "", [WrittenCase(args, expected=failure.expected)])
    if len(case.encoded_args) > max(len(each.encoded_args) for each in small_cases(audit)):
        return None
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


def _gap(audit: Audit, mutant: Mutant, failure: Call) -> Finding:
    cause = (
        f"Gap in the tests: the mutant `{mutant.name}` passes every case, yet it is wrong. "
        f"{failure.message} Add this to a group's `cases`:"
    )
    paste = f"- args: {as_yaml(failure.args)}\n  expected: {as_yaml(failure.expected)}"
    return Finding("warning", str(audit.folder / "solution.py"), mutant.line, cause, paste)


def _unexplained(audit: Audit, mutant: Mutant, compared: int) -> Finding:
    cause = (
        f"The mutant `{mutant.name}` passes every case and {compared:,} more, so it is possibly "
        "equivalent. Add a case that kills it, or say why none can under `equivalent_mutants`:"
    )
    paste = f"- reason: ...\n  mutants: [{as_yaml(mutant.name)}]"
    return Finding("warning", str(audit.folder / "solution.py"), mutant.line, cause, paste)


def _stale_records(audit: Audit, fates: dict[str, Fate]) -> Iterator[Finding]:
    for position, record in enumerate(audit.spec.equivalent_mutants):
        for index, name in enumerate(record.mutants):
            # One that is right but slow may time out on one run and not on the next.
            if fates.get(name) not in (Fate.SURVIVED, Fate.TIMED_OUT):
                what = "is killed by a case" if name in fates else "is not a mutant of the model"
                path = ("equivalent_mutants", position, "mutants", index)
                yield audit.in_spec(path, f"`{name}` {what}. Remove it.", "warning")
