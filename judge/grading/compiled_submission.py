"""One compiled submission, run on cases: alone in a child, or many to a child."""

import bisect
import contextlib
import itertools
import math
from collections.abc import Iterator, Sequence

import msgspec

from judge.grading.case_verdict import KILL_FACTOR, CaseVerdict
from judge.grading.cases import Case
from judge.grading.loading import Loading
from judge.grading.outcomes import verdict_on_outcome, verdict_on_reply
from judge.grading.results import Call, CaseResult, Frame, Verdict
from judge.problem.display.calls import Got, display_of
from judge.problem.process import ProblemProcess
from judge.sandbox.backend import Slot
from judge.sandbox.inside.protocol import CompileJob
from judge.sandbox.outcome import Ending, Outcome
from judge.sandbox.program import Limits
from judge.sandbox.replies import Malformed, Raised, Reply, Returned
from judge.sandbox.slots import Slots

# A batch stays within the limit for one case, so none of its cases can have gone over.
BATCH_SHARE_OF_LIMIT = 0.8
TINY_CASES_SECONDS, BATCH_SECONDS = 0.5, 0.2
BATCH_INPUT_BYTES = 1 << 20
# Judged from many loads in a batch, and from a single one.
SLOW_LOAD_SECONDS, PLAINLY_SLOW_LOAD_SECONDS = 0.004, 0.05
LARGE_ANSWER_BYTES = 16 << 10
# No right answer is longer than this, and also this many times as long as the expected one.
LEAST_REPLY_BYTES, TIMES_THE_EXPECTED = 2 << 20, 24


class CaseRun(msgspec.Struct, frozen=True):
    case: Case
    verdict: CaseVerdict
    cpu_seconds: float = 0.0
    slept_seconds: float = 0.0
    peak_mib: float = 0.0
    # Inside the call alone, as the child tells it.
    call_seconds: float = 0.0
    prints: str = ""
    # Which of a class's calls raised an error or gave a malformed result, from 1.
    call_number: int = 0

    @property
    def passed(self) -> bool:
        return self.verdict.verdict is Verdict.ACCEPTED

    @property
    def seconds(self) -> float:
        return self.cpu_seconds + self.slept_seconds


class CompiledSubmission:
    def __init__(
        self,
        process: ProblemProcess,
        slots: Slots,
        loading: Loading,
        cpu_limit: float,
        kill_factor: float = KILL_FACTOR,
    ) -> None:
        self.process, self.slots, self.loading, self.cpu_limit = process, slots, loading, cpu_limit
        self.submission, self.program = loading.submission, loading.program
        self.spec = process.problem.spec
        self._kill_seconds, self._memory_mib = kill_factor * cpu_limit, self.spec.limits.memory_mib
        self._loads_slowly, self._prints_much = loading.seconds > PLAINLY_SLOW_LOAD_SECONDS, False

    def with_limit(self, cpu_limit: float, kill_factor: float) -> "CompiledSubmission":
        return CompiledSubmission(self.process, self.slots, self.loading, cpu_limit, kill_factor)

    def compile_job(self) -> tuple[object, ...]:
        """The fields of a `CompileJob`, for an analysis that reads the source."""
        signature, submission = self.spec.signature, self.submission
        job = CompileJob(
            submission.source,
            submission.numbered_modules(),
            signature.entry_names,
            self.program.policy,
            is_program=signature.kind == "program",
        )
        return tuple(job)

    def run_alone(self, slot: Slot, case: Case) -> CaseRun:
        limits = Limits(
            self._kill_seconds, self._memory_mib, kept_reply_bytes=_reply_bytes_for(case)
        )
        outcome = self.program.call(slot, [case.encoded_args], limits)
        is_over = outcome.slept_seconds <= self.cpu_limit < outcome.seconds
        if is_over and outcome.ending is Ending.FINISHED and not self.slots.sandbox.is_wasm:
            # Near the limit, one measurement of CPU time is not enough to fail anyone on.
            again = self.program.call(slot, [case.encoded_args], limits)
            outcome = min(outcome, again, key=lambda each: each.seconds)
        return CaseRun(
            case,
            self.verdict_on_outcome(case, outcome),
            outcome.cpu_seconds,
            outcome.slept_seconds,
            outcome.peak_mib,
            sum(map(_call_seconds, outcome.replies)),
            outcome.prints,
            sum(
                each.call_number for each in outcome.replies if isinstance(each, Raised | Malformed)
            ),
        )

    def judge_cases(self, slot: Slot, cases: Sequence[Case], tiny: bool) -> Iterator[CaseRun]:
        """Only a pass counts in a shared child. Any other case is decided alone, in a fresh one."""
        # A tiny case that takes long is most likely endless, so it is not waited for twice.
        seconds = TINY_CASES_SECONDS if tiny else math.inf
        done, is_slow, most = 0, False, len(cases)
        while done < len(cases):
            is_alone = is_slow or self._prints_much
            sharing = () if is_alone else _as_many_as_fit(cases[done : done + most])
            passes = self._passes_in_one_child(slot, sharing, seconds) if sharing[1:] else [None]
            for passed in passes:
                run = passed or self.run_alone(slot, cases[done])
                yield run
                done += 1
                # Beside a slow case a fork costs nothing, and a shared child may be stopped.
                is_slow = run.seconds > BATCH_SECONDS and not self._loads_slowly
            if sharing[1:] and passes == [None] and run.passed and run.seconds <= BATCH_SECONDS:
                # A later case stopped the child, and its replies were lost. Halving finds that one.
                most = len(sharing) // 2

    def call_in_one_child(self, slot: Slot, cases: Sequence[Case], seconds: float) -> Outcome:
        """As many of these as fit in one child's time. Its replies all came within the limit."""
        load_once = self._loads_slowly
        kill_seconds = BATCH_SHARE_OF_LIMIT * self.cpu_limit
        batch_seconds = kill_seconds
        if not load_once:
            kill_seconds = min(kill_seconds, seconds)
            batch_seconds = min(kill_seconds / 2, BATCH_SECONDS)
        limits = Limits(
            kill_seconds, self._memory_mib, batch_seconds, load_once, _reply_bytes_for(cases[0])
        )
        outcome = self.program.call(slot, [case.encoded_args for case in cases], limits)
        if len(outcome.replies) < len(cases) and _spent_on_loading(outcome):
            self._loads_slowly = True
        if outcome.seconds > self.cpu_limit:
            return msgspec.structs.replace(outcome, replies=[])
        return outcome

    def verdict_on_outcome(self, case: Case, outcome: Outcome) -> CaseVerdict:
        with self._in_turn_if_large(outcome.replies):
            found = verdict_on_outcome(self.process, self.submission, self.cpu_limit, case, outcome)
        return self.loading.with_blame(found)

    def verdicts_on_replies(self, cases: Sequence[Case], outcome: Outcome) -> list[CaseVerdict]:
        """For the first cases, as far as the child got."""
        with self._in_turn_if_large(outcome.replies):
            pairs = zip(cases, outcome.replies, strict=False)
            return [verdict_on_reply(self.process, self.submission, *pair) for pair in pairs]

    def result(self, run: CaseRun, in_full: bool) -> CaseResult:
        return CaseResult(
            run.case.name,
            run.case.group,
            run.verdict.verdict,
            round(run.cpu_seconds, 5),
            round(run.peak_mib, 1),
            self.call_record(run) if in_full else None,
        )

    def call_record(self, run: CaseRun) -> Call:
        found, signature = run.verdict, self.spec.signature
        args, expected = run.case.args(signature), run.case.expected
        got = Got(found.got, found.got_as_text, run.passed)
        if run.call_number:
            got = got._replace(failed_at=run.call_number - 1)
        elif not run.passed and run.case.is_answered and signature.kind in ("class", "program"):
            from judge.grading.first_failure import first_failure

            got = got._replace(failed_at=first_failure(self.spec, args, expected, got.value))
        return Call(
            args,
            expected if run.case.is_answered else None,
            None if found.encoded_got is None else got.value,
            got.text,
            found.verdict,
            found.message,
            run.prints,
            tuple(self._frame(*each) for each in found.stack),
            found.frames_left_out,
            found.repeats_values,
            display_of(signature, args, expected, got),
            run.case.is_answered,
        )

    def _frame(self, number: int, function: str) -> Frame:
        line = self.submission.line(number)
        return Frame(line.number, function, line.code, line.file)

    def _passes_in_one_child(
        self, slot: Slot, cases: Sequence[Case], seconds: float
    ) -> list[CaseRun | None]:
        """None stands for a case that did not pass there."""
        outcome = self.call_in_one_child(slot, cases, seconds)
        if outcome.ending is Ending.PRINTED_TOO_MUCH:
            # Nothing tells which case did, and its reply may have come before the stop.
            self._prints_much = True
            return [None]
        count = len(outcome.replies) or 1
        costs = outcome.cpu_seconds / count, outcome.slept_seconds / count, outcome.peak_mib
        verdicts = self.verdicts_on_replies(cases, outcome)
        passes = [
            CaseRun(case, found, *costs, _call_seconds(reply))
            if found.verdict is Verdict.ACCEPTED
            else None
            for case, found, reply in zip(cases, verdicts, outcome.replies, strict=False)
        ]
        was_cut_off = outcome.ending is not Ending.FINISHED or not passes
        return [*passes, None] if was_cut_off and len(passes) < len(cases) else passes

    def _in_turn_if_large(self, replies: list[Reply]) -> contextlib.AbstractContextManager[object]:
        if any(
            isinstance(each, Returned) and len(each.value) > LARGE_ANSWER_BYTES for each in replies
        ):
            return self.slots.sandbox.large_answer_lock
        return contextlib.nullcontext()


def _as_many_as_fit(cases: Sequence[Case]) -> Sequence[Case]:
    sizes = list(itertools.accumulate(len(case.encoded_args) for case in cases))
    return cases[: bisect.bisect(sizes, BATCH_INPUT_BYTES)]


def _reply_bytes_for(case: Case) -> int:
    """A power of two, so that a child can learn next to nothing from it."""
    return max(
        LEAST_REPLY_BYTES, 1 << (TIMES_THE_EXPECTED * len(case.encoded_expected)).bit_length()
    )


def _call_seconds(reply: Reply) -> float:
    return reply.nanoseconds / 1e9 if isinstance(reply, Returned) else 0.0


def _spent_on_loading(outcome: Outcome) -> bool:
    """Whether a batch's time went to module-level code, such as a table built on import."""
    if not outcome.replies:
        return bool(outcome.stack) and outcome.stack[0][1] == "<module>"
    calls = [_call_seconds(reply) for reply in outcome.replies if isinstance(reply, Returned)]
    if outcome.ending is not Ending.FINISHED or len(calls) < len(outcome.replies):
        return False
    loading = outcome.cpu_seconds - sum(calls)
    return loading > max(sum(calls), SLOW_LOAD_SECONDS * len(calls))
