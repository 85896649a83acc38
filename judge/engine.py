"""The engine: source text in, events and a report out. Practice, grading and authoring share it."""

import contextlib
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from judge.errors import JudgeError
from judge.feedback.options import (
    NO_FEEDBACK,
    ON_ACCEPTANCE,
    ON_ANY_FAILURE,
    Budgets,
    FeedbackSteps,
)
from judge.grading.compile_errors import Rejection
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.events import Event, OnEvent, VerdictReady, ignore
from judge.grading.plan import Plan
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Report
from judge.grading.saved_inputs import SavedInput
from judge.grading.suite_run import SuiteRun
from judge.problem.problem_set import Problem
from judge.sandbox.backend import Cancelled
from judge.sandbox.cancellation import Cancellation
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission

# Each holds a reply in memory, and more would gain one submission little.
MAX_SLOTS = 8
# Each has a process, and its cases in memory.
MAX_IDLE_PROBLEMS = 8


class Request(Struct, frozen=True):
    problem: Problem
    submission: Submission
    plan: Plan
    feedback: FeedbackSteps = NO_FEEDBACK
    policy: bool = True
    # Off where the caller judges many submissions at once, and so fills the cores itself.
    in_parallel: bool = True
    # For finding copies: see `Result.fingerprint`.
    fingerprint: bool = False
    # Run before the plan's cases, and listed apart from them.
    reruns: Sequence[SavedInput] = ()


class Result(Struct, frozen=True):
    """The report, and what callers need beyond it."""

    report: Report
    # The first of each group that failed.
    failures: tuple[CaseRun, ...] = ()
    # The line to blame, or 0.
    line: int = 0
    # Equal for sources that differ only in names, comments and layout.
    fingerprint: str | None = None
    solution_seconds: float = 0.0
    # The verdict is about a top-level statement, and not about any input.
    failed_to_load: bool = False
    # Those of the report's notes that say what was passed over.
    loading_notes: tuple[str, ...] = ()
    # The cause of the verdict `judge_error`.
    error: JudgeError | None = None
    # A limit of the WebAssembly guest that may be why it failed.
    guest_limit: str | None = None
    # What it has used of the limit for a whole submission.
    case_seconds: float = 0.0
    # For similarity. They come with the fingerprint.
    features: bytes = b""


class Engine:
    """Long-lived: its fork server and problems stay loaded. Threads may share it, and its cores."""

    def __init__(self, sandbox: Sandbox, budgets: Budgets | None = None) -> None:
        """Closing the engine closes the sandbox."""
        self.sandbox, self._budgets = sandbox, budgets or Budgets()
        self._lock = threading.Lock()
        # By the problem's folder and revision, the one last used at the end.
        self._contexts: dict[tuple[Path, str], ProblemContext] = {}
        self._users: Counter[tuple[Path, str]] = Counter()
        self._closed = False

    def judge(
        self, request: Request, on_event: OnEvent = ignore, cancellation: Cancellation | None = None
    ) -> Result:
        """Events come in the calling thread. Raises Cancelled if cancelled from any thread."""
        started = time.monotonic()

        def timed(report: Report) -> Report:
            return replace(report, seconds=round(time.monotonic() - started, 3))

        def tell(event: Event) -> None:
            if isinstance(event, VerdictReady):
                event = replace(event, report=timed(event.report))
            on_event(event)

        width = min(self.sandbox.cores, MAX_SLOTS) if request.in_parallel else 1
        with (
            self.context(request.problem) as context,
            Slots(self.sandbox, width, cancellation) as slots,
        ):
            try:
                result = self._judge(request, context, slots, tell)
                if self.sandbox.is_wasm and not result.report.accepted:
                    result = _with_guest_limit(result, request)
            except JudgeError as error:
                report = context.blank_report(request.plan.seed, request.policy)
                result = Result(replace(report, message=str(error)), error=error)
        if self._closed or (cancellation and cancellation.is_cancelled):
            raise Cancelled
        return replace(result, report=timed(result.report))

    @contextlib.contextmanager
    def context(self, problem: Problem) -> Iterator[ProblemContext]:
        """A problem that was loaded again after an edit gets a new one."""
        key = problem.folder.absolute(), problem.revision
        with self._lock:
            if self._closed:
                raise Cancelled
            context = self._contexts.pop(key, None) or ProblemContext(problem, self.sandbox)
            self._contexts[key] = context
            self._users[key] += 1
        try:
            yield context
        finally:
            with self._lock:
                self._users -= Counter([key])
                self._close_unwanted_contexts()

    def close(self) -> None:
        """Work that is still running ends too."""
        with self._lock:
            self._closed = True
            self.sandbox.close()
            while self._contexts:
                self._contexts.popitem()[1].close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _judge(
        self, request: Request, context: ProblemContext, slots: Slots, on_event: OnEvent
    ) -> Result:
        request.plan.prepare(context)
        compiled = context.compile(request.submission, slots, request.policy, request.fingerprint)
        if isinstance(compiled, Rejection):
            report = context.blank_report(request.plan.seed, request.policy)
            report = replace(report, verdict=compiled.verdict, message=compiled.message)
            line, fingerprint = compiled.line, compiled.fingerprint
            return Result(
                report,
                (),
                line,
                fingerprint,
                failed_to_load=compiled.while_loading,
                features=compiled.features,
            )
        suite_run, report = _run_cases(context, compiled, request, on_event)
        tally = suite_run.tally
        failure = next(iter(tally.failures), None)
        failed_to_load = bool(failure and failure.verdict.while_loading)
        wanted = NO_FEEDBACK if failed_to_load else request.feedback
        if not compiled.program.compiled.may_keep_state:
            wanted &= ~FeedbackSteps.SECOND_CALL
        if wanted & (ON_ANY_FAILURE | FeedbackSteps.GROWTH_ALWAYS if failure else ON_ACCEPTANCE):
            # Imported late: most accepted solutions need none of it.
            from judge.feedback.pipeline import Pipeline

            pipeline = Pipeline(context, compiled, report, failure, self._budgets, on_event)
            report = pipeline.run(wanted)
        return Result(
            report,
            tuple(tally.failures),
            failure.verdict.faulty_line if failure else 0,
            compiled.program.fingerprint,
            tally.solution_seconds,
            failed_to_load,
            suite_run.loading_notes,
            case_seconds=tally.case_seconds,
            features=compiled.program.compiled.features,
        )

    def _close_unwanted_contexts(self) -> None:
        newest = {folder: (folder, revision) for folder, revision in self._contexts}
        idle = [key for key in self._contexts if not self._users[key]]
        current = [key for key in idle if newest[key[0]] == key]
        for key in set(idle) - set(current[-MAX_IDLE_PROBLEMS:]):
            self._contexts.pop(key).close()


def _with_guest_limit(result: Result, request: Request) -> Result:
    from judge.grading.guest_limits import guest_limit

    report, failures = result.report, [each.verdict for each in result.failures]
    limit = guest_limit(
        [report.verdict, *(each.verdict for each in failures)],
        [report.message, *result.loading_notes, *(each.message for each in failures)],
        "\n".join(request.submission.code),
        request.problem.spec.allow,
    )
    if not limit:
        return result
    note = f"The sandbox may be the cause: in WebAssembly, {limit}."
    return replace(result, report=replace(report, notes=(*report.notes, note)), guest_limit=limit)


def _run_cases(
    context: ProblemContext, compiled: CompiledSubmission, request: Request, on_event: OnEvent
) -> tuple[SuiteRun, Report]:
    suite_run = SuiteRun(context, compiled, request.plan, on_event)
    if not request.reruns:
        return suite_run, suite_run.run()
    from judge.grading.reruns import Reruns

    reruns = Reruns(context, compiled, request.reruns, on_event)
    report = suite_run.run()
    if report.accepted and (plan := reruns.deciding_plan(report.seed)):
        deciding = SuiteRun(context, compiled, plan, on_event)
        if not (failed := deciding.run()).accepted:
            suite_run, report = deciding, failed
    return suite_run, reruns.added_to(report)
