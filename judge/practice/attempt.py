"""A learner's file, judged: the work behind `run`, `submit` and `stress`."""

import contextlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from judge.engine import Engine, Request
from judge.errors import InputError, JudgeError
from judge.feedback.options import ON_ACCEPTANCE, ON_ANY_FAILURE, ON_WRONG_OR_RAISED, FeedbackSteps
from judge.grading.events import Event, Progress, VerdictReady, ignore
from judge.grading.groups import PracticeCases
from judge.grading.listed_cases import ListedCases
from judge.grading.plan import Plan
from judge.grading.results import Report, Verdict
from judge.grading.saved_inputs import EARLIER, KEPT, SavedInput, answered
from judge.problem.detection import detect_problem
from judge.problem.problem_set import Problem, ProblemSet
from judge.sandbox.cancellation import Cancellation
from judge.storage.home import history_path
from judge.submission.own_modules import read_with_own_modules
from judge.submission.reading import Submission

NOT_IN_INTERVIEW = FeedbackSteps.REPAIR | FeedbackSteps.SLIPS | FeedbackSteps.GROWTH_ALWAYS
UNCHECKED = "This attempt was not recorded, since it is not known to be right or wrong."


class Attempt:
    """The file and its problem as they are now. After a save, make another on the same engine."""

    def __init__(
        self,
        engine: Engine,
        file: Path | Submission,
        problem: str | None = None,
        problem_set: Path | None = None,
        policy: bool = True,
        progress: Progress | None = None,
        cancellation: Cancellation | None = None,
    ) -> None:
        self._cancellation = cancellation
        self._engine, self._policy, self._progress = engine, policy, progress or ignore
        # A person's Ctrl-C skips the search for a repair. A program's is left to the program.
        self._is_interactive = getattr(progress, "is_interactive", False)
        submission = read_with_own_modules(file) if isinstance(file, Path) else file
        # The whole of the last report, if an interview withheld some: the debrief will need it.
        self._withheld: Report | None = None
        self.submission = submission
        problems = ProblemSet(problem_set, engine.sandbox.cache)
        if problem:
            self.problem = problems.get(problem)
        else:
            self.problem = _detected(problems, submission)
        if isinstance(file, Path) and self.problem.spec.forbid:
            self.submission = read_with_own_modules(file, self.problem.spec.forbid)

    def run(
        self,
        args: Any = None,
        cases_file: Path | None = None,
        input_file: Path | None = None,
        place: str = "--args",
    ) -> Report:
        """An error in `args` is said to be in `place`."""
        is_own = args is not None or cases_file or input_file
        saved, source = [] if is_own else self._saved_inputs(), self.submission.source
        plan = ListedCases(args, cases_file, input_file, source, saved, place)
        return self._judge(plan, ON_WRONG_OR_RAISED)

    def keep(self, args: Any, place: str = "--args") -> tuple[str, ...]:
        """Gives notes that say what was kept."""
        from judge.practice.kept_cases import keep

        with self._engine.context(self.problem) as context:
            return keep(context, args, self.submission.source, place)

    def submit(
        self, seed: int, growth: bool = False, on_verdict: Callable[[Report], None] | None = None
    ) -> Report:
        feedback = ON_ANY_FAILURE | (ON_ACCEPTANCE if growth else FeedbackSteps.SECOND_CALL)
        feedback |= FeedbackSteps.REPAIR
        return self._judge(
            PracticeCases(seed), feedback, on_verdict or ignore, self._saved_inputs()
        )

    def stress(self, seed: int, seconds: float) -> Report:
        from judge.grading.stress import RandomCases

        return self._judge(RandomCases(seed, seconds), ON_ANY_FAILURE)

    @property
    def was_in_interview(self) -> bool:
        return self._withheld is not None

    def note_fix_seen(self) -> None:
        from judge.practice.history import History

        History(self.problem.root).note_if_possible(self.problem.spec.id, "fix")

    def record(self, report: Report) -> Report:
        """A history that cannot be written costs a note, and never the verdict."""
        from judge.practice.history import History

        if report.is_unchecked:
            return replace(report, notes=(*report.notes, UNCHECKED))
        try:
            if report.verdict is not Verdict.JUDGE_ERROR:
                History(self.problem.root).record(self.submission, self._withheld or report)
        except InputError as error:
            note = f"This attempt was not recorded. {error}"
            return replace(report, notes=(*report.notes, note))
        if report.counterexample:
            # The problem's process is running now, and next time need not be started for this.
            with contextlib.suppress(JudgeError), self._engine.context(self.problem) as context:
                answered(context, report.counterexample.args)
        return report

    def _saved_inputs(self) -> list[SavedInput]:
        """A history that cannot be read has none. To record an attempt says what is wrong."""
        if not os.path.exists(history_path()):
            return []
        from judge.practice.history import History

        history, problem = History(self.problem.root), self.problem.spec.id
        try:
            last, kept = history.last_counterexample(problem), history.kept_cases(problem)
        except InputError:
            return []
        saved = [
            SavedInput(f"kept case {e.number}", KEPT, e.case["args"], e.case.get("expected", UNSET))
            for e in kept
        ]
        if last is None or any(each.args == last for each in saved):
            return saved
        return [SavedInput("last counterexample", EARLIER, last), *saved]

    def _judge(
        self,
        plan: Plan,
        feedback: FeedbackSteps,
        on_verdict: Callable[[Report], None] = ignore,
        reruns: Sequence[SavedInput] = (),
    ) -> Report:
        without_repair: Report | None = None
        if in_interview := self._is_in_interview():
            feedback, on_verdict = feedback & ~NOT_IN_INTERVIEW, ignore

        def on_event(event: Event) -> None:
            nonlocal on_verdict, without_repair
            if isinstance(event, VerdictReady):
                if event.may_be_skipped and self._is_interactive:
                    without_repair = event.report
                on_verdict(event.report)
                on_verdict = ignore
            else:
                self._progress(event.status + "; Ctrl-C skips this" * bool(without_repair))

        request = Request(
            self.problem, self.submission, plan, feedback, self._policy, reruns=reruns
        )
        try:
            report = self._engine.judge(request, on_event, self._cancellation).report
        except KeyboardInterrupt:
            if without_repair is None:
                raise
            return without_repair
        self._withheld = report if in_interview else None
        if not in_interview:
            return report
        from judge.practice.interview.withholding import without_advice

        return without_advice(report)

    def _is_in_interview(self) -> bool:
        if not os.path.exists(history_path()):
            return False
        from judge.practice.history import History
        from judge.practice.interview.state import running_interview

        return running_interview(History(self.problem.root)) is not None


def _detected(problems: ProblemSet, submission: Submission) -> Problem:
    name, is_whole = submission.name, not submission.modules
    try:
        return detect_problem(problems, name, submission.source, submission.defect, guess=is_whole)
    except InputError:
        if is_whole:
            raise
    # The file may only import its answer.
    whole = "\n".join([submission.source, *(each.source for each in submission.modules)])
    return detect_problem(problems, name, whole)
