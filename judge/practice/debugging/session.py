"""Finds the input to debug on, in the sandbox, and then runs it under pdb."""

import contextlib
import sys
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from judge.engine import Engine, Request
from judge.errors import JudgeError
from judge.feedback.options import NO_FEEDBACK, FeedbackSteps
from judge.grading.cases import Case, encode_args
from judge.grading.compile_errors import Rejection
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.events import Event, Progress, VerdictReady
from judge.grading.groups import PracticeCases
from judge.grading.listed_cases import ListedCases
from judge.grading.own_cases import case_from_args
from judge.grading.plan import Plan
from judge.grading.results import Call, Report, Verdict
from judge.practice.attempt import Attempt
from judge.practice.debugging.job import DebugJob
from judge.practice.debugging.slot import DebuggerSlot, Quit
from judge.sandbox.inside.protocol import MAIN
from judge.sandbox.program import Entry, Limits, Program, compile_source
from judge.sandbox.replies import PassedOver, Raised, Refused
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots

SMALLEST_INPUT = FeedbackSteps.COUNTEREXAMPLE | FeedbackSteps.ENDLESS


class Subject(msgspec.Struct, frozen=True):
    """The input to debug on, with what the solution made of it in the sandbox."""

    source: Literal["yours", "counterexample", "failing_case", "example"]
    call: Call

    @property
    def failing_call(self) -> int:
        calls = self.call.display.method_calls if self.call.display else ()
        return next((each.number for each in calls if each.failed), 0)


class Session:
    def __init__(
        self, engine: Engine, attempt: Attempt, file: Path, policy: bool, progress: Progress
    ) -> None:
        self._engine, self._file, self._policy, self._progress = engine, file, policy, progress
        self._problem, self._submission = attempt.problem, attempt.submission

    def find_subject(self, seed: int, args: Any, input_file: Path | None) -> Subject | Report:
        """Or the report that says why the answer cannot be called at all, or breaks a ban."""
        is_own = args is not None or input_file is not None
        source = self._submission.source
        if args is not None:
            with self._engine.context(self._problem) as context:
                # It refuses several cases.
                case_from_args(context.process, args, source)
        plan = ListedCases(args, None, input_file, source) if is_own else PracticeCases(seed)
        report, is_callable = self._judge(plan, NO_FEEDBACK if is_own else SMALLEST_INPUT)
        # No ban holds under pdb, so the call would go on there, and might end in a right answer.
        if not is_callable or (self._problem.spec.forbid and report.verdict is Verdict.FORBIDDEN):
            return report
        if is_own and (call := report.cases[0].call):
            return Subject("yours", call)
        if report.counterexample:
            return Subject("counterexample", report.counterexample)
        if report.failure and report.failure.call:
            return Subject("failing_case", report.failure.call)
        report, _ = self._judge(ListedCases(), NO_FEEDBACK)
        example = report.cases[0].call
        assert example
        return Subject("example", example)

    def debug(self, subject: Subject) -> Call | None:
        """Hands the terminal to pdb. Gives what came of the call, or None if it was left early."""
        signature, call = self._problem.spec.signature, subject.call
        expected = msgspec.json.encode(call.expected) if call.expected_known else b""
        case = Case("", "", encode_args(call.args, signature), expected)
        with self._engine.context(self._problem) as context, Slots(self._engine.sandbox) as slots:
            compiled = context.compile(self._submission, slots, self._policy)
            if isinstance(compiled, Rejection):
                raise JudgeError(compiled.message)
            program = self._unconfined(compiled, context.entry)
            job = DebugJob(
                self._files(), _refused(compiled), subject.failing_call, _is_interactive()
            )
            limits = Limits(0, self._problem.spec.limits.memory_mib)
            try:
                outcome = program.call(DebuggerSlot(job), [case.encoded_args], limits)
            except Quit:
                return None
            verdict = compiled.verdict_on_outcome(case, outcome)
            number = sum(getattr(each, "call_number", 0) for each in outcome.replies)
            return compiled.call_record(CaseRun(case, verdict, call_number=number))

    def _judge(self, plan: Plan, feedback: FeedbackSteps) -> tuple[Report, bool]:
        request = Request(self._problem, self._submission, plan, feedback, self._policy)
        result = self._engine.judge(request, self._on_event)
        if result.error:
            raise result.error
        report = result.report
        is_callable = report.cases and report.verdict is not Verdict.COMPILE_ERROR
        return report, bool(is_callable and not result.failed_to_load)

    def _on_event(self, event: Event) -> None:
        if not isinstance(event, VerdictReady):
            self._progress(event.status)

    def _unconfined(self, compiled: CompiledSubmission, entry: Entry) -> Program:
        """Without the policy and bans, which refuse `locals()` or `sorted` at the prompt."""
        entry = replace(entry, rules=entry.rules._replace(forbid=()))
        # pdb counts each file's lines from 1.
        modules = tuple((m.name, m.package, 0, m.source) for m in self._submission.modules)
        with contextlib.ExitStack() as stack:
            slots = compiled.slots
            if slots.sandbox.is_wasm:
                # The guest's bytecode is not for this Python.
                native = stack.enter_context(Sandbox(slots.sandbox.cache, "auto"))
                slots = stack.enter_context(Slots(native))
            slot = stack.enter_context(slots.borrow())
            program = compile_source(
                slot, self._submission.source, entry, policy=False, own_modules=modules
            )
        if not isinstance(program, Program):
            raise JudgeError("The solution could not be compiled again for the debugger.")
        return program.without(compiled.program.left_out)

    def _files(self) -> dict[str, tuple[str, str]]:
        file = self._file.absolute()
        modules = self._submission.modules
        return {
            MAIN: (str(file), self._submission.source),
            **{each.name: (str(file.parent / each.file), each.source) for each in modules},
        }


def _refused(compiled: CompiledSubmission) -> list[tuple[str, int, tuple[str, ...]]]:
    """Scratch work that could not run in the sandbox must not get its chance outside it."""
    submission = compiled.submission
    modules = {each.file: each.name for each in submission.modules}
    return [
        (modules.get(line.file or "", MAIN), line.number, each.binds)
        for each in compiled.loading.passed_over
        if _was_refused(each)
        for line in [submission.line(each.line)]
    ]


def _was_refused(statement: PassedOver) -> bool:
    cause = statement.cause
    by_the_kernel = isinstance(cause, Raised) and cause.cause == "denied"
    return (isinstance(cause, Refused) or by_the_kernel) and not statement.completed


def _is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()
