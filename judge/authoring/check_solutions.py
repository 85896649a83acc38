"""Right solutions pass with time to spare, and each mistake gets its stated verdict."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from judge.authoring.audit import Audit
from judge.authoring.check_files import accepted_files
from judge.authoring.findings import Finding
from judge.engine import Result
from judge.feedback.variants import KnownVariant, all_variants
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.groups import AllCases
from judge.grading.plan import Batch
from judge.grading.results import Report, Verdict
from judge.problem.process import ProblemCodeError
from judge.sandbox.calibration import slowness_now
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission, read_submission


def check_accepted(audit: Audit) -> Iterator[Finding]:
    audit.all_cases()
    files = [*audit.folder.glob("solution.py"), *accepted_files(audit.folder)]

    def finding(file: Path) -> Finding | None:
        result = _in_half_the_limit(audit, read_submission(file))
        report = result.report
        if report.accepted:
            if file.parent == audit.folder:
                audit.model_report = report
            notes = " ".join(" ".join(result.loading_notes).split())
            advice = replace(audit.in_solution(file, notes), severity="advice")
            return advice if notes else None
        if any(each.verdict.over_total_limit for each in result.failures):
            cause = "It needs too long in all. Use fewer cases, or raise `total_seconds`."
        elif report.verdict is Verdict.TIME_LIMIT:
            cause = "It needs over half the time limit. Speed it up, or raise `cpu_seconds`."
        else:
            cause = f"It should be accepted, but gets {report.verdict}."
        found = audit.in_solution(file, f"{cause} {_story(report)}")
        return replace(found, line=result.line or found.line)

    yield from filter(None, audit.in_parallel(finding, files, "accepted solutions"))


def check_mistakes(audit: Audit) -> Iterator[Finding]:
    audit.all_cases()

    def finding(made: tuple[KnownVariant, Submission]) -> Finding | None:
        variant, submission = made
        mistake = variant.mistake
        is_slow = Verdict.TIME_LIMIT in mistake.verdicts
        if is_slow:
            report = _in_twice_the_limit(audit, submission).report
        else:
            report = audit.judge(submission, AllCases(audit.seed)).report
        if report.verdict in mistake.verdicts:
            return None
        cause = f"{variant.name.capitalize()} should get {' or '.join(mistake.verdicts)}"
        cause += f"{' at twice the time limit' * is_slow}, but gets {report.verdict}."
        remedy = "Add a larger case, or lower `cpu_seconds`." if is_slow else "Add a case for it."
        advice = remedy if report.accepted else _story(report)
        path = variant.path_to("verdicts" if variant.edit is None else "edit")
        return audit.in_spec(path, f"{cause} {advice}")

    yield from filter(None, audit.in_parallel(finding, made_variants(audit), "mistakes"))


def made_variants(audit: Audit) -> list[tuple[KnownVariant, Submission]]:
    """Without those that cannot be made, which the check of files reports."""
    made = []
    for variant in all_variants(audit.problem):
        with contextlib.suppress(ProblemCodeError):
            made.append((variant, variant.submission()))
    # The slow ones first, so that none is left running alone at the end.
    return sorted(made, key=lambda each: Verdict.TIME_LIMIT not in each[0].mistake.verdicts)


def _in_half_the_limit(audit: Audit, submission: Submission) -> Result:
    # It may run on to the full limit, so that a slow moment earns it a second run.
    result = audit.judge(submission, _ScaledLimit(audit.seed, 0.5, kill_factor=2))
    if result.report.verdict is Verdict.TIME_LIMIT and (slowness := _slowness(audit)) > 1:
        return audit.judge(submission, _ScaledLimit(audit.seed, 0.5 * slowness, kill_factor=2))
    return result


def _in_twice_the_limit(audit: Audit, submission: Submission) -> Result:
    result = audit.judge(submission, _ScaledLimit(audit.seed, 2, kill_factor=1))
    if result.report.accepted and (slowness := _slowness(audit)) < 1:
        return audit.judge(submission, _ScaledLimit(audit.seed, 2 * slowness, kill_factor=1))
    return result


def _slowness(audit: Audit) -> float:
    """The margins are there for slower and faster machines. Such a machine has used part of one."""
    sandbox = audit.context.sandbox
    if sandbox.is_wasm:
        return 1.0
    with Slots(sandbox) as slots, slots.borrow() as slot:
        return slowness_now(slot, sandbox.time_scale(slot))


class _ScaledLimit(AllCases):
    def __init__(self, seed: int, factor: float, kill_factor: float) -> None:
        super().__init__(seed)
        self._factor, self._kill_factor = factor, kill_factor

    def with_limit_for(self, compiled: CompiledSubmission, batch: Batch) -> CompiledSubmission:
        return compiled.with_limit(compiled.cpu_limit * self._factor, self._kill_factor)


def _story(report: Report) -> str:
    return f'On "{report.failure.name}": {report.message}' if report.failure else report.message
