"""Right solutions pass with time to spare, and each mistake gets its stated verdict."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from judge.authoring.audit import Audit
from judge.authoring.check_files import accepted_files
from judge.authoring.findings import Finding
from judge.grading.compiled_submission import KILL_FACTOR
from judge.grading.problem_context import Rejection
from judge.grading.results import Report, Verdict
from judge.grading.suite_run import SuiteRun
from judge.problem.spec import Mistake
from judge.sandbox.slots import Slots
from judge.submission.reading import read_submission


def check_accepted(audit: Audit) -> Iterator[Finding]:
    audit.all_cases()
    files = [*audit.folder.glob("solution.py"), *accepted_files(audit.folder)]

    def finding(file: Path) -> Finding | None:
        # It may run on to the full limit, so that a slow moment earns it a second run.
        report = judged(audit, file, limit_factor=0.5, kill_factor=2)
        if report.accepted:
            return None
        if report.verdict is Verdict.TIME_LIMIT:
            cause = "It needs over half the time limit. Speed it up, or raise `cpu_seconds`."
        else:
            cause = f"It should be accepted, but gets {report.verdict}."
        found = audit.in_solution(file, f"{cause} {_story(report)}")
        return replace(found, line=_line(report) or found.line)

    yield from filter(None, audit.in_parallel(finding, files, "accepted solutions"))


def check_mistakes(audit: Audit) -> Iterator[Finding]:
    audit.all_cases()

    def finding(mistake: Mistake) -> Finding | None:
        file = audit.folder / "mistakes" / mistake.file_name
        if not file.is_file():
            return None
        is_slow = Verdict.TIME_LIMIT in mistake.verdicts
        report = (
            judged(audit, file, limit_factor=2, kill_factor=1) if is_slow else judged(audit, file)
        )
        if report.verdict in mistake.verdicts:
            return None
        cause = f"`{mistake.id}` should get {' or '.join(mistake.verdicts)}"
        cause += f"{' at twice the time limit' * is_slow}, but gets {report.verdict}."
        remedy = "Add a larger case, or lower `cpu_seconds`." if is_slow else "Add a case for it."
        advice = remedy if report.accepted else _story(report)
        path = ("mistakes", audit.spec.mistakes.index(mistake), "verdicts")
        return audit.in_spec(path, f"{cause} {advice}")

    # The slow ones first, so that none is left running alone at the end.
    mistakes = sorted(audit.spec.mistakes, key=lambda each: Verdict.TIME_LIMIT not in each.verdicts)
    yield from filter(None, audit.in_parallel(finding, mistakes, "mistakes"))


def judged(
    audit: Audit, file: Path, limit_factor: float = 1, kill_factor: float = KILL_FACTOR
) -> Report:
    context = audit.context
    with Slots(context.sandbox, width=1) as slots:
        compiled = context.admit(read_submission(file), slots)
        if isinstance(compiled, Rejection):
            return context.report(audit.seed, compiled.verdict, compiled.message)
        compiled = compiled.with_limit(compiled.cpu_limit * limit_factor, kill_factor)
        return SuiteRun(context, compiled, audit.seed).thoroughly(stop_at_first_failure=True)


def _story(report: Report) -> str:
    return f'On "{report.failure.name}": {report.message}' if report.failure else report.message


def _line(report: Report) -> int | None:
    call = report.failure.call if report.failure else None
    if call and call.traceback:
        return max(call.traceback[-1].line, 1)
    located = re.match(r"Line (\d+): ", report.message)
    return int(located[1]) if located else None
