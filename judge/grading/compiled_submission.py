"""One compiled submission, tried on cases: alone in a child, or many to a child."""

from collections.abc import Callable, Iterator, Sequence

import msgspec

from judge.grading.case_verdict import CaseVerdict, Referee
from judge.grading.cases import Case
from judge.grading.compile_errors import source_line
from judge.grading.results import Call, CaseResult, Frame, Verdict
from judge.grading.values import brief
from judge.problem.process import ProblemProcess
from judge.sandbox.backend import Slot
from judge.sandbox.outcome import Ending, Outcome
from judge.sandbox.program import Limits, Program
from judge.sandbox.replies import Reply, Returned
from judge.sandbox.slots import Slots

KILL_FACTOR = 1.5
# A batch stays within the limit for one case, so none of its cases can have gone over.
BATCH_SHARE_OF_LIMIT = 0.8
BATCH_KILL_SECONDS, BATCH_SECONDS = 0.5, 0.2
SLOW_LOAD_SECONDS = 0.004


class CaseRun(msgspec.Struct, frozen=True):
    case: Case
    ruling: CaseVerdict
    cpu_seconds: float
    peak_mib: float
    # Inside the call alone, as the child tells it.
    call_seconds: float
    prints: str = ""

    @property
    def passed(self) -> bool:
        return self.ruling.verdict is Verdict.ACCEPTED


class CompiledSubmission:
    def __init__(
        self,
        process: ProblemProcess,
        slots: Slots,
        source: str,
        program: Program,
        cpu_limit: float,
        kill_factor: float = KILL_FACTOR,
    ) -> None:
        self.process, self.slots, self.source, self.cpu_limit = process, slots, source, cpu_limit
        self.program = program
        self.spec = process.problem.spec
        self.referee = Referee(process, source, cpu_limit)
        self._limits = Limits(kill_factor * cpu_limit, self.spec.limits.memory_mib)
        self._loads_slowly = False

    def with_limit(self, cpu_limit: float, kill_factor: float) -> "CompiledSubmission":
        return CompiledSubmission(
            self.process, self.slots, self.source, self.program, cpu_limit, kill_factor
        )

    def on(self, slots: Slots) -> "CompiledSubmission":
        return CompiledSubmission(self.process, slots, self.source, self.program, self.cpu_limit)

    def alone(self, slot: Slot, case: Case) -> CaseRun:
        outcome = self.program.call(slot, [case.encoded_args], self._limits)
        if outcome.ending is Ending.FINISHED and outcome.cpu_seconds > self.cpu_limit:
            # Near the limit, one measurement is not enough to fail anyone on.
            again = self.program.call(slot, [case.encoded_args], self._limits)
            outcome = min(outcome, again, key=lambda each: each.cpu_seconds)
        ruling = self.referee.rule(case, outcome)
        return CaseRun(
            case,
            ruling,
            outcome.cpu_seconds,
            outcome.peak_mib,
            sum(map(_call_seconds, outcome.replies)),
            outcome.prints,
        )

    def until_failure(
        self, slot: Slot, cases: Sequence[Case], go_on: Callable[[], bool] = lambda: True
    ) -> Iterator[CaseRun]:
        """Tiny cases, in batches, while `go_on` allows another batch."""
        for tried in self._batched(slot, cases, go_on):
            yield tried
            if not tried.passed:
                return

    def _batched(
        self, slot: Slot, cases: Sequence[Case], go_on: Callable[[], bool]
    ) -> Iterator[CaseRun]:
        """Only a pass counts in a batch. Any other case is decided alone, in a fresh child."""
        done = 0
        while done < len(cases) and go_on():
            outcome = self.run_batch(slot, [case.encoded_args for case in cases[done:]])
            for reply in outcome.replies:
                yield self._passed_in_batch(cases[done], reply, outcome) or self.alone(
                    slot, cases[done]
                )
                done += 1
            if done < len(cases) and (outcome.ending is not Ending.FINISHED or not outcome.replies):
                yield self.alone(slot, cases[done])
                done += 1

    def run_batch(
        self, slot: Slot, inputs: Sequence[bytes], seconds: float = BATCH_KILL_SECONDS
    ) -> Outcome:
        """As many of these as fit in one child's time. Its replies all came within the limit."""
        load_once = self._loads_slowly
        kill_seconds = BATCH_SHARE_OF_LIMIT * self.cpu_limit
        batch_seconds = kill_seconds
        if not load_once:
            kill_seconds = min(kill_seconds, seconds)
            batch_seconds = min(kill_seconds / 2, BATCH_SECONDS)
        limits = Limits(kill_seconds, self._limits.memory_mib, batch_seconds, load_once)
        outcome = self.program.call(slot, inputs, limits)
        if len(outcome.replies) < len(inputs) and _spent_on_loading(outcome):
            self._loads_slowly = True
        if outcome.cpu_seconds > self.cpu_limit:
            return msgspec.structs.replace(outcome, replies=[])
        return outcome

    def result(self, tried: CaseRun, in_full: bool) -> CaseResult:
        return CaseResult(
            tried.case.name,
            tried.case.group,
            tried.ruling.verdict,
            round(tried.cpu_seconds, 5),
            round(tried.peak_mib, 1),
            self.call_record(tried) if in_full else None,
        )

    def call_record(self, tried: CaseRun) -> Call:
        ruling = tried.ruling
        returned = ruling.got is not msgspec.UNSET
        return Call(
            tried.case.args(self.spec.signature),
            tried.case.expected,
            ruling.got if returned else None,
            brief(ruling.got, 240) if returned else ruling.got_text,
            ruling.verdict,
            ruling.message,
            tried.prints,
            tuple(
                Frame(line, function, source_line(self.source, line).strip())
                for line, function in ruling.stack
            ),
            ruling.frames_left_out,
        )

    def _passed_in_batch(self, case: Case, reply: Reply, outcome: Outcome) -> CaseRun | None:
        ruling = self.referee.rule_on_reply(case, reply)
        if ruling.verdict is not Verdict.ACCEPTED:
            return None
        return CaseRun(
            case,
            ruling,
            outcome.cpu_seconds / len(outcome.replies),
            outcome.peak_mib,
            _call_seconds(reply),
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
