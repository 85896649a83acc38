"""Judges students' files on one machine: the judge's own, or a cluster's worker."""

import contextlib
import platform
import threading
from collections.abc import Sequence
from typing import Self

import msgspec
from msgspec.structs import replace

from judge.classroom.marking.behaviour import behaviour_of
from judge.classroom.marking.partial_credit import PartialCredit
from judge.classroom.records import Behaviour, Feedback, GroupMark, Judged, Machine, ShownCall
from judge.engine import Engine, Request, Result
from judge.errors import JudgeError
from judge.feedback.options import ON_ANY_FAILURE, FeedbackSteps
from judge.feedback.second_call import SECOND_CALL_NOTE
from judge.grading.cases import DEFAULT_SEED
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.groups import EveryGroup, PracticeCases
from judge.grading.problem_context import ProblemContext
from judge.grading.results import SHRINKABLE, Call, Counterexample, Verdict
from judge.problem.display.calls import call_as_written
from judge.problem.display.python_text import brief
from judge.problem.problem_set import Problem
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission
from judge.version import VERSION

MAX_KEPT_ARGS_BYTES = 20_000
FOR_REPAIR = ON_ANY_FAILURE | FeedbackSteps.REPAIR


class GradingOptions(msgspec.Struct, frozen=True):
    """The same for every student, and for every machine."""

    seed: int
    policy: bool
    with_feedback: bool
    with_repair: bool = False
    # For comparing a class's failures.
    with_behaviour: bool = False
    # The ids of the problems that give it.
    partial_credit: frozenset[str] = frozenset()


class Grader:
    """Threads may share it."""

    def __init__(
        self, engine: Engine, problems: Sequence[Problem], options: GradingOptions
    ) -> None:
        self._engine, self._options = engine, options
        for problem in problems:
            require_packages(engine, problem)
        # Held to the end, so that the engine keeps every problem loaded.
        self._held = contextlib.ExitStack()
        self._contexts = {
            each.spec.id: self._held.enter_context(engine.context(each)) for each in problems
        }
        self._locks = {problem: threading.Lock() for problem in self._contexts}
        self._partial_credit = {
            problem: PartialCredit(self._contexts[problem], options.seed)
            for problem in options.partial_credit
        }
        self._faults: dict[str, JudgeError | None] = {}

    def judge(self, problem: str, submission: Submission, graded: Judged | None = None) -> Judged:
        """Work that is `graded` already keeps its grade, and only gains a repair."""
        judged = graded or self._grade(self._contexts[problem], submission)
        if self._options.with_repair and awaits_repair(judged):
            # The grade stands, and the search is left for the next run.
            with contextlib.suppress(Exception):
                return self._with_repair(self._contexts[problem].problem, submission, judged)
        return judged

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    def _grade(self, context: ProblemContext, submission: Submission) -> Judged:
        try:
            self._require_cases(context)
            judged = self._judge(context.problem, submission)
            if self._options.with_behaviour and _is_wrong_in_public(judged.feedback):
                judged = replace(judged, behaviour=self._behaviour(context, submission))
        except JudgeError as error:
            judged = Judged(verdict=Verdict.JUDGE_ERROR, message=str(error))
        except Exception as error:
            # One file that trips the judge must not hold up the class.
            message = f"The judge itself failed ({error!a}). Please report this."
            judged = Judged(verdict=Verdict.JUDGE_ERROR, message=message)
        sandbox = self._engine.sandbox
        layers, backend = sandbox.layers(self._options.policy), sandbox.backend.name
        machine = Machine(VERSION, platform.python_version(), layers, context.time_scale, backend)
        return replace(judged, machine=machine)

    def _require_cases(self, context: ProblemContext) -> None:
        """A generator that hangs is waited for once, not once for each student."""
        with self._locks[context.spec.id]:
            if context.spec.id not in self._faults:
                self._faults[context.spec.id] = None
                try:
                    for group in context.spec.all_groups:
                        context.suite.cases(group, self._options.seed)
                except JudgeError as error:
                    self._faults[context.spec.id] = error
        if fault := self._faults[context.spec.id]:
            raise JudgeError(str(fault))

    def _judge(self, problem: Problem, submission: Submission) -> Judged:
        plan, policy = EveryGroup(self._options.seed), self._options.policy
        request = Request(problem, submission, plan, policy=policy, in_parallel=False)
        result = self._engine.judge(
            replace(request, fingerprint=True, feedback=FeedbackSteps.SECOND_CALL)
        )
        if result.error:
            raise result.error
        report, failures = result.report, [each.verdict for each in result.failures]
        judged = Judged(
            verdict=report.verdict,
            score=report.score,
            groups=tuple(GroupMark(each.name, each.weight, each.verdict) for each in report.groups),
            feedback=self._feedback(request, result),
            message=report.message,
            failures=tuple(
                _without_large_args(_shown(problem, each.group, each.call))
                for each in report.cases
                if each.call
            ),
            hit_interpreter_limit=any(each.hit_interpreter_limit for each in failures),
            over_total_limit=any(each.over_total_limit for each in failures),
            guest_limit=result.guest_limit,
            failed_to_load=result.failed_to_load,
            outline=result.fingerprint,
            features=result.features,
            solution_seconds=round(result.solution_seconds, 4),
        )
        # A ban is met only when its line runs, so refused code may pass the easy cases.
        is_refused = any(each.verdict is Verdict.FORBIDDEN for each in failures)
        can_earn = failures and not is_refused and not result.failed_to_load
        if problem.spec.id in self._partial_credit and can_earn:
            return self._with_partial_credit(judged, problem.spec.id, submission, result)
        return judged

    def _with_partial_credit(
        self, judged: Judged, problem: str, submission: Submission, graded: Result
    ) -> Judged:
        with Slots(self._engine.sandbox) as slots:
            compiled = self._contexts[problem].compile(submission, slots, self._options.policy)
            if isinstance(compiled, CompiledSubmission):
                return self._partial_credit[problem].added_to(judged, graded, compiled)
        return judged

    def _feedback(self, request: Request, graded: Result) -> Feedback:
        """From the source alone, run afresh on public cases: no hidden run leaves a trace in it."""
        if graded.report.accepted:
            second_call = (SECOND_CALL_NOTE,) * (SECOND_CALL_NOTE in graded.report.notes)
            return Feedback(notes=graded.loading_notes + second_call)
        # Neither of these messages comes from running a case.
        if not graded.failures or graded.failures[0].verdict.over_total_limit:
            return Feedback(message=graded.report.message, notes=graded.loading_notes)
        if not self._options.with_feedback:
            return Feedback()
        result = self._on_public_cases(request.problem, request.submission, ON_ANY_FAILURE)
        report = result.report
        if report.verdict is Verdict.JUDGE_ERROR:
            return Feedback(message="The judge could not look for an input to show you.")
        if not (failure := report.failure):
            return Feedback(notes=result.loading_notes)
        call = report.counterexample or failure.call
        if call and report.endless:
            # The lines that repeat say more than where it happened to be stopped.
            call = replace(call, traceback=())
        return Feedback(
            message=None if call else report.message,
            counterexample=_shown(request.problem, failure.group, call) if call else None,
            diagnosis=report.diagnosis,
            growth=report.growth.message if report.growth else None,
            notes=result.loading_notes,
            exponent=report.growth.exponent if report.growth else None,
            slips=report.slips,
            endless=report.endless,
        )

    def _with_repair(self, problem: Problem, submission: Submission, judged: Judged) -> Judged:
        """A request of its own, so that the other feedback is the same at every level."""
        # Files that differ only in their margin share a result, so the patch is of the source.
        dedented = replace(submission, as_saved=None)
        report = self._on_public_cases(problem, dedented, FOR_REPAIR).report
        if report.verdict is Verdict.JUDGE_ERROR:
            return judged
        is_refuted = bool(report.repair and judged.feedback.diagnosis and not report.diagnosis)
        return replace(
            judged, repair=report.repair, repair_sought=True, diagnosis_refuted=is_refuted
        )

    def _on_public_cases(
        self, problem: Problem, submission: Submission, steps: FeedbackSteps
    ) -> Result:
        plan, policy = PracticeCases(DEFAULT_SEED), self._options.policy
        return self._engine.judge(
            Request(problem, submission, plan, steps, policy, in_parallel=False)
        )

    def _behaviour(self, context: ProblemContext, submission: Submission) -> Behaviour | None:
        # Whatever goes wrong here, the grade stands.
        with contextlib.suppress(JudgeError), Slots(self._engine.sandbox) as slots:
            compiled = context.compile(submission, slots, self._options.policy)
            if isinstance(compiled, CompiledSubmission):
                cases = [case for each in context.suite.probes for case in each]
                return behaviour_of(compiled, cases)
        return None


def require_packages(engine: Engine, problem: Problem) -> None:
    """All that it allows, and before any work is judged."""
    if packages := problem.spec.language_rules.packages:
        with (
            engine.context(problem) as context,
            Slots(engine.sandbox) as slots,
            slots.borrow() as slot,
        ):
            context.require_packages(slot, packages)


def awaits_repair(judged: Judged) -> bool:
    return _is_wrong_in_public(judged.feedback) and not judged.repair_sought


def _is_wrong_in_public(feedback: Feedback) -> bool:
    """As against too costly, or wrong only on a hidden case."""
    shown = feedback.counterexample
    return bool(shown and (shown.verdict in SHRINKABLE or feedback.endless))


def _without_large_args(shown: ShownCall) -> ShownCall:
    is_small = len(msgspec.json.encode(shown.args)) <= MAX_KEPT_ARGS_BYTES
    return shown if is_small else replace(shown, args=None)


def _shown(problem: Problem, group: str, call: Call) -> ShownCall:
    display = call.display
    assert display
    if display.call:
        display = replace(display, call=call_as_written(problem.spec.signature, call.args, 400))
    return ShownCall(
        group,
        display.call,
        call.args,
        display.expected or brief(call.expected, 240),
        display.got or call.got_text,
        call.witness if isinstance(call, Counterexample) else None,
        call.verdict,
        call.message,
        call.prints,
        call.traceback,
        display,
    )
