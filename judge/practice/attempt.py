"""A learner's file, judged: the work behind `run`, `submit` and `stress`."""

import contextlib
import functools
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from judge.errors import InputError, JudgeError
from judge.grading.cases import DEFAULT_SEED, Case
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.own_cases import case_from_args, cases_from_file
from judge.grading.problem_context import ProblemContext, Rejection
from judge.grading.results import SHRINKABLE, TOO_COSTLY, CaseResult, Report, Verdict
from judge.grading.stress import Stress
from judge.grading.suite_run import Progress, SuiteRun
from judge.problem.detection import detect_problem
from judge.problem.problem_set import ProblemSet
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission, read_submission

if TYPE_CHECKING:
    from judge.feedback.pipeline import Adviser

CALLS_SHOWN_BY_RUN = 10


@contextlib.contextmanager
def open_attempt(
    sandbox: Sandbox,
    file: Path,
    problem: str | None,
    problem_set: Path | None,
    policy: bool,
    progress: Progress,
) -> Iterator["Attempt"]:
    submission = read_submission(file)
    problems = ProblemSet(problem_set, sandbox.cache)
    if problem:
        chosen = problems.get(problem)
    else:
        chosen = detect_problem(problems, submission.name, submission.source, submission.defect)
    with ProblemContext(chosen, sandbox, policy) as context, Slots(sandbox) as slots:
        yield Attempt(context, slots, submission, progress)


class Attempt:
    def __init__(
        self, context: ProblemContext, slots: Slots, submission: Submission, progress: Progress
    ) -> None:
        self.context, self.submission = context, submission
        self._slots, self._progress = slots, progress
        self._started = time.monotonic()

    def run(self, args: Any, cases_file: Path | None) -> Report:
        try:
            cases = self._own_cases(args, cases_file)
        except JudgeError as error:
            return self.context.report(DEFAULT_SEED, Verdict.JUDGE_ERROR, str(error))
        return self._judged(DEFAULT_SEED, lambda compiled: self._run_each(compiled, cases))

    def submit(
        self, seed: int, growth: bool = False, on_verdict: Callable[[Report], None] | None = None
    ) -> Report:
        def judge(compiled: CompiledSubmission) -> Report:
            judgement = SuiteRun(self.context, compiled, seed, self._progress)
            report = judgement.practise()
            if report.verdict in SHRINKABLE:
                report = self._adviser(compiled).on_failure(report, judgement.failures[0])
            if growth or report.verdict in TOO_COSTLY:
                if on_verdict:
                    on_verdict(self._timed(report))
                report = self._adviser(compiled).on_growth(report, asked=growth)
            if report.verdict in TOO_COSTLY:
                report = self._adviser(compiled).on_failure(report, judgement.failures[0])
            return report

        return self._judged(seed, judge)

    def stress(self, seed: int, seconds: float) -> Report:
        def judge(compiled: CompiledSubmission) -> Report:
            report, failure = Stress(self.context, compiled, self._progress).run(seed, seconds)
            if report.verdict in TOO_COSTLY:
                report = self._adviser(compiled).on_growth(report, asked=False)
            return self._adviser(compiled).on_failure(report, failure) if failure else report

        return self._judged(seed, judge)

    def recorded(self, report: Report) -> Report:
        """A history that cannot be written costs a note, and never the verdict."""
        from judge.practice.history import History

        try:
            if report.verdict is not Verdict.JUDGE_ERROR:
                History(self.context.problem.root).record(self.submission, report)
        except InputError as error:
            note = f"This attempt was not recorded. {error}"
            return msgspec.structs.replace(report, notes=(*report.notes, note))
        return report

    def _judged(self, seed: int, judge: Callable[[CompiledSubmission], Report]) -> Report:
        try:
            compiled = self.context.admit(self.submission, self._slots)
            if isinstance(compiled, Rejection):
                report = self.context.report(seed, compiled.verdict, compiled.message)
            else:
                report = judge(compiled)
        except JudgeError as error:
            report = self.context.report(seed, Verdict.JUDGE_ERROR, str(error))
        return self._timed(report)

    def _own_cases(self, args: Any, cases_file: Path | None) -> list[Case]:
        process = self.context.process
        cases = [] if args is None else [case_from_args(process, args)]
        cases += cases_from_file(process, cases_file) if cases_file else []
        return cases or self.context.suite.cases(self.context.spec.all_groups[0], DEFAULT_SEED)

    def _run_each(self, compiled: CompiledSubmission, cases: list[Case]) -> Report:
        """Goes on after a wrong answer or an error, but not after what would only be repeated."""
        results: list[CaseResult] = []
        failures: list[CaseRun] = []
        tasks = (functools.partial(compiled.alone, case=case) for case in cases)
        with contextlib.closing(self._slots.in_order(tasks)) as finished:
            for tried in finished:
                first_failure = not tried.passed and not failures
                failures += [tried] if first_failure else []
                in_full = first_failure or len(results) < CALLS_SHOWN_BY_RUN
                results.append(compiled.result(tried, in_full))
                self._progress(f"{len(results):,} of {len(cases):,} cases")
                if not tried.passed and tried.ruling.verdict not in SHRINKABLE:
                    break
        passed = sum(result.verdict is Verdict.ACCEPTED for result in results)
        if failures:
            verdict, message = failures[0].ruling.verdict, failures[0].ruling.message
        else:
            verdict = Verdict.ACCEPTED
            message = "The case passed." if passed == 1 else f"All {passed:,} cases passed."
        report = self.context.report(DEFAULT_SEED, verdict, message)
        report = msgspec.structs.replace(report, score=passed / len(cases), cases=tuple(results))
        return (
            self._adviser(compiled).on_failure(report, failures[0])
            if verdict in SHRINKABLE
            else report
        )

    def _adviser(self, compiled: CompiledSubmission) -> "Adviser":
        # Imported late: an accepted solution needs none of it.
        from judge.feedback.pipeline import Adviser

        return Adviser(self.context, compiled, self._progress)

    def _timed(self, report: Report) -> Report:
        return msgspec.structs.replace(report, seconds=round(time.monotonic() - self._started, 3))
