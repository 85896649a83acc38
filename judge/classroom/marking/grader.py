"""Judges students' files on one machine: the judge's own, or a cluster's worker."""

import itertools
import platform
import threading
from collections.abc import Sequence
from typing import Self

import msgspec

from judge.classroom.records import Feedback, GroupMark, Judged, Machine, ShownCall
from judge.errors import JudgeError
from judge.feedback.pipeline import Adviser
from judge.grading.cases import DEFAULT_SEED
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.problem_context import ProblemContext, Rejection
from judge.grading.results import TOO_COSTLY, Call, Counterexample, Verdict
from judge.grading.suite_run import SuiteRun
from judge.grading.values import brief, call_text
from judge.problem.problem_set import Problem
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission
from judge.version import VERSION

MAX_KEPT_ARGS_BYTES = 20_000


class GradingOptions(msgspec.Struct, frozen=True):
    """The same for every student, and for every machine."""

    seed: int
    policy: bool
    with_feedback: bool


class Grader:
    """Threads may share it. Each submission gets one slot at a time."""

    def __init__(
        self, sandbox: Sandbox, problems: Sequence[Problem], terms: GradingOptions
    ) -> None:
        self._sandbox, self._terms = sandbox, terms
        self._contexts = {
            each.spec.id: ProblemContext(each, sandbox, terms.policy) for each in problems
        }
        self._locks = {problem: threading.Lock() for problem in self._contexts}
        self._faults: dict[str, JudgeError | None] = {}

    def judge(self, problem: str, submission: Submission) -> Judged:
        context = self._contexts[problem]
        try:
            self._require_cases(context)
            judged = self._judge(context, submission)
        except JudgeError as error:
            judged = Judged(verdict=Verdict.JUDGE_ERROR, message=str(error))
        except Exception as error:
            # One file that trips the judge must not hold up the class.
            message = f"The judge itself failed ({error!a}). Please report this."
            judged = Judged(verdict=Verdict.JUDGE_ERROR, message=message)
        layers = self._sandbox.layers(self._terms.policy)
        machine = Machine(VERSION, platform.python_version(), layers, context.time_scale)
        return msgspec.structs.replace(judged, machine=machine)

    def close(self) -> None:
        for context in self._contexts.values():
            context.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _require_cases(self, context: ProblemContext) -> None:
        """A generator that hangs is waited for once, not once for each student."""
        with self._locks[context.spec.id]:
            if context.spec.id not in self._faults:
                self._faults[context.spec.id] = None
                try:
                    for group in context.spec.all_groups:
                        context.suite.cases(group, self._terms.seed)
                except JudgeError as error:
                    self._faults[context.spec.id] = error
        if fault := self._faults[context.spec.id]:
            raise JudgeError(str(fault))

    def _judge(self, context: ProblemContext, submission: Submission) -> Judged:
        with Slots(self._sandbox, width=1) as slots:
            compiled = context.admit(submission, slots, outline=True)
            if isinstance(compiled, Rejection):
                told = Feedback(message=compiled.message)
                return Judged(verdict=compiled.verdict, message=compiled.message, feedback=told)
            judgement = SuiteRun(context, compiled, self._terms.seed)
            report = judgement.thoroughly()
        failures = judgement.failures
        function = context.spec.signature.function
        wants_feedback = failures and self._terms.with_feedback
        return Judged(
            verdict=report.verdict,
            score=report.score,
            groups=tuple(GroupMark(each.name, each.weight, each.verdict) for each in report.groups),
            feedback=self._feedback(context, compiled, failures) if wants_feedback else Feedback(),
            message=report.message,
            failures=tuple(
                _shown(function, each.case.group, compiled.call_record(each)) for each in failures
            ),
            hit_interpreter_limit=any(each.ruling.hit_interpreter_limit for each in failures),
            outline=compiled.program.outline,
            solution_seconds=round(judgement.solution_seconds, 4),
        )

    def _feedback(
        self, context: ProblemContext, graded: CompiledSubmission, failures: list[CaseRun]
    ) -> Feedback:
        """From public cases alone, run in new slots whose memory never held a hidden one."""
        with Slots(self._sandbox, width=1) as slots:
            compiled = graded.on(slots)
            try:
                failure = _public_failure(context, compiled, failures)
            except JudgeError:
                return Feedback(message="The judge could not look for an input to show you.")
            if failure is None:
                return Feedback()
            adviser = Adviser(context, compiled)
            report = context.report(DEFAULT_SEED, failure.ruling.verdict, failure.ruling.message)
            if report.verdict in TOO_COSTLY:
                report = adviser.on_growth(report, asked=False)
            report = adviser.on_failure(report, failure)
        call = report.counterexample or compiled.call_record(failure)
        return Feedback(
            counterexample=_shown(context.spec.signature.function, failure.case.group, call),
            diagnosis=report.diagnosis,
            growth=report.growth.message if report.growth else None,
        )


def _public_failure(
    context: ProblemContext, compiled: CompiledSubmission, failures: list[CaseRun]
) -> CaseRun | None:
    # Until the first generated case has run, nothing hidden is in reach.
    before_hidden = itertools.takewhile(lambda group: not group.generator, context.spec.all_groups)
    if failures[0].case.group in [group.name for group in before_hidden]:
        return failures[0]
    judgement = SuiteRun(context, compiled, DEFAULT_SEED)
    judgement.practise()
    return next(iter(judgement.failures), None)


def _shown(function: str, group: str, call: Call) -> ShownCall:
    is_small = len(msgspec.json.encode(call.args)) <= MAX_KEPT_ARGS_BYTES
    return ShownCall(
        group,
        call_text(function, call.args, 400),
        call.args if is_small else None,
        brief(call.expected, 240),
        call.got_text,
        call.witness if isinstance(call, Counterexample) else None,
        call.verdict,
        call.message,
        call.prints,
        call.traceback,
    )
