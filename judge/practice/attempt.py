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
from judge.grading.examiner import Examiner, Rejection
from judge.grading.judgement import Judgement, Progress
from judge.grading.own_cases import case_from_args, cases_from_file
from judge.grading.results import SHRINKABLE, TOO_COSTLY, CaseResult, Report, Verdict
from judge.grading.stress import Stress
from judge.grading.trial import Trial, Tried
from judge.problem.detection import detect_problem
from judge.problem.problem_set import ProblemSet
from judge.sandbox.lanes import Lanes
from judge.sandbox.sandbox import Sandbox
from judge.submission.reading import Submission, read_submission

if TYPE_CHECKING:
    from judge.feedback.advice import Adviser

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
    with Examiner(chosen, sandbox, policy) as examiner, Lanes(sandbox) as lanes:
        yield Attempt(examiner, lanes, submission, progress)


class Attempt:
    def __init__(
        self, examiner: Examiner, lanes: Lanes, submission: Submission, progress: Progress
    ) -> None:
        self.examiner, self.submission = examiner, submission
        self._lanes, self._progress = lanes, progress
        self._started = time.monotonic()

    def run(self, args: Any, cases_file: Path | None) -> Report:
        try:
            cases = self._own_cases(args, cases_file)
        except JudgeError as error:
            return self.examiner.report(DEFAULT_SEED, Verdict.JUDGE_ERROR, str(error))
        return self._judged(DEFAULT_SEED, lambda trial: self._run_each(trial, cases))

    def submit(
        self, seed: int, growth: bool = False, on_verdict: Callable[[Report], None] | None = None
    ) -> Report:
        def judge(trial: Trial) -> Report:
            judgement = Judgement(self.examiner, trial, seed, self._progress)
            report = judgement.practise()
            if report.verdict in SHRINKABLE:
                report = self._adviser(trial).on_failure(report, judgement.failures[0])
            if growth or report.verdict in TOO_COSTLY:
                if on_verdict:
                    on_verdict(self._timed(report))
                report = self._adviser(trial).on_growth(report, asked=growth)
            if report.verdict in TOO_COSTLY:
                report = self._adviser(trial).on_failure(report, judgement.failures[0])
            return report

        return self._judged(seed, judge)

    def stress(self, seed: int, seconds: float) -> Report:
        def judge(trial: Trial) -> Report:
            report, failure = Stress(self.examiner, trial, self._progress).run(seed, seconds)
            if report.verdict in TOO_COSTLY:
                report = self._adviser(trial).on_growth(report, asked=False)
            return self._adviser(trial).on_failure(report, failure) if failure else report

        return self._judged(seed, judge)

    def recorded(self, report: Report) -> Report:
        """A history that cannot be written costs a note, and never the verdict."""
        from judge.practice.history import History

        try:
            if report.verdict is not Verdict.JUDGE_ERROR:
                History(self.examiner.problem.root).record(self.submission, report)
        except InputError as error:
            note = f"This attempt was not recorded. {error}"
            return msgspec.structs.replace(report, notes=(*report.notes, note))
        return report

    def _judged(self, seed: int, judge: Callable[[Trial], Report]) -> Report:
        try:
            trial = self.examiner.admit(self.submission, self._lanes)
            if isinstance(trial, Rejection):
                report = self.examiner.report(seed, trial.verdict, trial.message)
            else:
                report = judge(trial)
        except JudgeError as error:
            report = self.examiner.report(seed, Verdict.JUDGE_ERROR, str(error))
        return self._timed(report)

    def _own_cases(self, args: Any, cases_file: Path | None) -> list[Case]:
        host = self.examiner.host
        cases = [] if args is None else [case_from_args(host, args)]
        cases += cases_from_file(host, cases_file) if cases_file else []
        return cases or self.examiner.suite.cases(self.examiner.spec.all_groups[0], DEFAULT_SEED)

    def _run_each(self, trial: Trial, cases: list[Case]) -> Report:
        """Goes on after a wrong answer or an error, but not after what would only be repeated."""
        results: list[CaseResult] = []
        failures: list[Tried] = []
        tasks = (functools.partial(trial.alone, case=case) for case in cases)
        with contextlib.closing(self._lanes.in_order(tasks)) as finished:
            for tried in finished:
                first_failure = not tried.passed and not failures
                failures += [tried] if first_failure else []
                in_full = first_failure or len(results) < CALLS_SHOWN_BY_RUN
                results.append(trial.result(tried, in_full))
                self._progress(f"{len(results):,} of {len(cases):,} cases")
                if not tried.passed and tried.ruling.verdict not in SHRINKABLE:
                    break
        passed = sum(result.verdict is Verdict.ACCEPTED for result in results)
        if failures:
            verdict, message = failures[0].ruling.verdict, failures[0].ruling.message
        else:
            verdict = Verdict.ACCEPTED
            message = "The case passed." if passed == 1 else f"All {passed:,} cases passed."
        report = self.examiner.report(DEFAULT_SEED, verdict, message)
        report = msgspec.structs.replace(report, score=passed / len(cases), cases=tuple(results))
        return (
            self._adviser(trial).on_failure(report, failures[0])
            if verdict in SHRINKABLE
            else report
        )

    def _adviser(self, trial: Trial) -> "Adviser":
        # Imported late: an accepted solution needs none of it.
        from judge.feedback.advice import Adviser

        return Adviser(self.examiner, trial, self._progress)

    def _timed(self, report: Report) -> Report:
        return msgspec.structs.replace(report, seconds=round(time.monotonic() - self._started, 3))
