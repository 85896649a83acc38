"""From what happened to a child, to what that means for the solution."""

import signal
from typing import Any

import msgspec

from judge.grading.cases import Case
from judge.grading.comparison import fault_in_answer
from judge.grading.compile_errors import at_line
from judge.grading.results import Verdict
from judge.grading.values import is_shallow
from judge.problem.process import ProblemProcess
from judge.problem.spec import Signature
from judge.problem.types import with_article
from judge.sandbox import replies
from judge.sandbox.inside import protocol
from judge.sandbox.outcome import Ending, Outcome
from judge.storage.files import describe_size

HOW_TO_ANSWER = "Take the input from the function's arguments, and return the answer."
# Running out of stack shows as a crash, not as a MemoryError.
NEARLY_ALL_MEMORY = 0.85


class CaseVerdict(msgspec.Struct, frozen=True):
    verdict: Verdict
    message: str = ""
    got: Any = msgspec.UNSET
    got_text: str | None = None
    stack: replies.Stack = ()
    frames_left_out: int = 0
    # Right code can fail this way too, so a person should look.
    hit_interpreter_limit: bool = False


class Referee:
    def __init__(self, process: ProblemProcess, source: str, cpu_limit: float) -> None:
        self._process, self._source, self._cpu_limit = process, source, cpu_limit
        self._signature = process.problem.spec.signature
        self._memory_mib = process.problem.spec.limits.memory_mib

    def rule(self, case: Case, outcome: Outcome) -> CaseVerdict:
        """On a case that had a child to itself."""
        if outcome.ending is not Ending.FINISHED:
            verdict, message = self._unfinished(outcome)
            return CaseVerdict(verdict, message, stack=outcome.stack)
        reply = outcome.replies[0]
        if isinstance(reply, replies.Raised):
            out_of_stack = reply.error == "SystemError" and self._used_all_memory(outcome)
            return self._raised(reply, out_of_stack)
        if outcome.cpu_seconds > self._cpu_limit:
            took = f"It took {outcome.cpu_seconds:.2f} s of CPU time"
            return CaseVerdict(
                Verdict.TIME_LIMIT, f"{took}, and the limit is {self._cpu_limit:.3g} s."
            )
        return self.rule_on_reply(case, reply, printed=bool(outcome.printed_bytes))

    def rule_on_reply(self, case: Case, reply: replies.Reply, printed: bool = False) -> CaseVerdict:
        match reply:
            case replies.Returned(value=got):
                return self._returned(case, got, printed)
            case replies.Foreign(description=description, text=text):
                wanted = with_article(str(self._signature.return_type))
                message = f"The answer must be {wanted}, but it is or holds {description}."
                return CaseVerdict(Verdict.WRONG_ANSWER, message, got_text=text)
            case replies.Raised():
                return self._raised(reply, out_of_stack=False)
            case replies.Refused(message=message, line=line):
                return CaseVerdict(Verdict.FORBIDDEN, at_line(message, line, self._source))
            case replies.NoEntry(found=found):
                listed = ", ".join(f"`{name}`" for name in found) or "no function"
                message = f"Expected {_wanted(self._signature)}, but the file defines {listed}."
                return CaseVerdict(Verdict.COMPILE_ERROR, message)
            case replies.WrongParameters(found=found):
                message = f"Expected {_wanted(self._signature)}, but yours takes "
                return CaseVerdict(Verdict.COMPILE_ERROR, f"{message}({', '.join(found)}).")
        return CaseVerdict(
            Verdict.RUNTIME_ERROR, "The solution sent the judge a reply out of turn."
        )

    def _returned(self, case: Case, got: Any, printed: bool) -> CaseVerdict:
        fault = fault_in_answer(self._process, case, got)
        if fault is None:
            return CaseVerdict(Verdict.ACCEPTED, got=got)
        if not is_shallow(got):
            return CaseVerdict(Verdict.WRONG_ANSWER, fault, got_text="a value nested very deeply")
        if got is None and not self._signature.return_type.optional:
            advice = "Every path through it must return the answer."
            if printed:
                advice += f" Printing the answer is not enough. {HOW_TO_ANSWER}"
            fault = f"The function returned None. {advice}"
        return CaseVerdict(Verdict.WRONG_ANSWER, fault, got)

    def _raised(self, raised: replies.Raised, out_of_stack: bool) -> CaseVerdict:
        error = f"{raised.error}: {raised.message}" if raised.message else raised.error
        verdict = Verdict.RUNTIME_ERROR
        if raised.cause == "memory" or out_of_stack:
            verdict, message = self._out_of_memory()
        elif raised.cause == "denied":
            verdict, message = Verdict.FORBIDDEN, f"The sandbox refused a system call. {error}"
        else:
            message = {
                "exit": f"The solution called exit(). {HOW_TO_ANSWER}",
                "input": f"The solution reads standard input, and there is none. {HOW_TO_ANSWER}",
                "recursion": f"{error}. Does every call get closer to a base case?",
                "interpreter_limit": (
                    f"{error}. This version of Python limits recursion that passes through a "
                    "builtin, such as sum or map, whatever the recursion limit. Use a plain loop."
                ),
            }.get(raised.cause, error)
        return CaseVerdict(
            verdict,
            message,
            stack=raised.frames,
            frames_left_out=raised.frames_left_out,
            hit_interpreter_limit=raised.cause == "interpreter_limit",
        )

    def _unfinished(self, outcome: Outcome) -> tuple[Verdict, str]:
        limit = f"The limit is {self._cpu_limit:.3g} s for a case."
        match outcome.ending:
            case Ending.OUT_OF_TIME if _is_recursing(outcome) and self._used_all_memory(outcome):
                # Recursion fills memory at once, and the time then goes on unwinding it.
                return self._out_of_memory()
            case Ending.OUT_OF_TIME:
                ran = f"It was still running after {outcome.cpu_seconds:.1f} s of CPU time."
                chatty = " Printing so much is slow." if outcome.printed_bytes > 1 << 20 else ""
                return Verdict.TIME_LIMIT, f"{ran} {limit}{chatty}"
            case Ending.SLEPT:
                return Verdict.TIME_LIMIT, f"It slept or waited instead of answering. {limit}"
            case Ending.PRINTED_TOO_MUCH:
                most = f"{describe_size(protocol.MAX_PRINT_BYTES)} or {protocol.MAX_PRINT_LINES:,}"
                return Verdict.OUTPUT_LIMIT, f"It printed over {most} lines. Print less."
            case Ending.REPLIED_TOO_MUCH:
                most = describe_size(protocol.MAX_REPLY_BYTES)
                return Verdict.OUTPUT_LIMIT, f"Its answer is larger than {most}."
        if outcome.ending is Ending.OUT_OF_MEMORY or self._used_all_memory(outcome):
            return self._out_of_memory()
        if outcome.ending is Ending.CRASHED:
            cause = signal.strsignal(-outcome.exit_status)
            return Verdict.RUNTIME_ERROR, f"The interpreter crashed ({cause})."
        if outcome.ending is Ending.EXITED_EARLY:
            ended = f"The process ended with status {outcome.exit_status} before it answered."
            return Verdict.RUNTIME_ERROR, f"{ended} {HOW_TO_ANSWER}"
        return Verdict.RUNTIME_ERROR, f"The solution tampered with its reply. {HOW_TO_ANSWER}"

    def _used_all_memory(self, outcome: Outcome) -> bool:
        return outcome.peak_mib > NEARLY_ALL_MEMORY * self._memory_mib

    def _out_of_memory(self) -> tuple[Verdict, str]:
        return Verdict.MEMORY_LIMIT, f"It needs more than {self._memory_mib} MiB of memory."


def _is_recursing(outcome: Outcome) -> bool:
    return len(outcome.stack) >= 2 * len({function for _, function in outcome.stack}) > 0


def _wanted(signature: Signature) -> str:
    parameters = ", ".join(signature.names)
    function = f"`def {signature.function}({parameters})`"
    if not signature.method:
        return function
    return f"{function}, or `def {signature.method}(self, {parameters})` in `class Solution`"
