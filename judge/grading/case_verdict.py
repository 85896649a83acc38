"""From what happened to a child, to what that means for the solution."""

import signal
from typing import Any

import msgspec

from judge.calling.standard_io import MAX_OUTPUT_BYTES
from judge.grading.cases import Case
from judge.grading.comparison import call_title, fault_in_answer
from judge.grading.compile_errors import at_line
from judge.grading.results import Verdict
from judge.grading.values import brief, decoded_size, is_shallow
from judge.problem.process import ProblemProcess
from judge.problem.signature import CALLS, Signature
from judge.problem.spec import Spec
from judge.problem.types import type_mismatch, with_article
from judge.sandbox import replies
from judge.sandbox.inside import protocol
from judge.sandbox.outcome import Ending, Outcome
from judge.storage.files import describe_size
from judge.submission.reading import Submission

HOW_TO_ANSWER = "Take the input from the function's arguments, and return the answer."
# A child is stopped at this many times its limit.
KILL_FACTOR = 1.5
# Running out of stack shows as a crash, not as a MemoryError.
NEARLY_ALL_MEMORY = 0.85
# Sizes once decoded. An answer up to twice the size of the expected one is within both.
MAX_CHECKED_BYTES, MAX_KEPT_BYTES = 64 << 20, 2 << 20
SHOWN_CHARACTERS = 240


class CaseVerdict(msgspec.Struct, frozen=True):
    verdict: Verdict
    message: str = ""
    # The answer as JSON, if it is plain data of a fair size. Otherwise `got_text` may tell of it.
    encoded_got: bytes | None = None
    got_text: str | None = None
    repeats_values: bool = False
    # For a runtime error: the name of the exception, or of the way in which the child ended.
    error: str = ""
    blamed_line: int = 0
    stack: replies.Stack = ()
    frames_left_out: int = 0
    # Right code can fail in these ways too, so a person should look.
    hit_interpreter_limit: bool = False
    over_total_limit: bool = False
    missing_name: str = ""
    # The cause is a top-level statement that was passed over, so the input is beside the point.
    while_loading: bool = False

    @property
    def has_failing_input(self) -> bool:
        return not (self.over_total_limit or self.while_loading)

    @property
    def got(self) -> Any:
        return msgspec.UNSET if self.encoded_got is None else msgspec.json.decode(self.encoded_got)

    @property
    def faulty_line(self) -> int:
        """0 if no line is to blame."""
        return self.stack[-1][0] if self.stack else self.blamed_line

    @property
    def got_as_text(self) -> str | None:
        return self.got_text if self.encoded_got is None else brief(self.got, SHOWN_CHARACTERS)


def verdict_on_outcome(
    process: ProblemProcess, submission: Submission, cpu_limit: float, case: Case, outcome: Outcome
) -> CaseVerdict:
    """For a case that had a child to itself."""
    memory_mib = process.problem.spec.limits.memory_mib
    if outcome.ending is not Ending.FINISHED:
        verdict, message = verdict_on_ending(outcome, cpu_limit, memory_mib)
        error = outcome.ending.name if verdict is Verdict.RUNTIME_ERROR else ""
        return CaseVerdict(verdict, message, error=error, stack=outcome.stack)
    reply = outcome.replies[0]
    if isinstance(reply, replies.Raised):
        out_of_stack = reply.error == "SystemError" and _used_all_memory(outcome, memory_mib)
        return _raised(process.problem.spec, case, reply, out_of_stack)
    if outcome.seconds > cpu_limit:
        took = f"It took {outcome.cpu_seconds:.2f} s of CPU time"
        if outcome.slept_seconds:
            took += f" and slept for {outcome.slept_seconds:.2f} s"
        return CaseVerdict(Verdict.TIME_LIMIT, f"{took}, and the limit is {cpu_limit:.3g} s.")
    return verdict_on_reply(process, submission, case, reply, printed=bool(outcome.printed_bytes))


def verdict_on_reply(
    process: ProblemProcess,
    submission: Submission,
    case: Case,
    reply: replies.Reply,
    printed: bool = False,
) -> CaseVerdict:
    spec = process.problem.spec
    match reply:
        case replies.Returned():
            return _returned(process, case, reply, printed)
        case replies.Oversized(start=start, size=size):
            return _too_large(start, size)
        case replies.NotPlainData(description=description, text=text):
            return _not_plain_data(spec.signature, description, text)
        case replies.Malformed(message=message, text=text):
            found = CaseVerdict(Verdict.WRONG_ANSWER, message, got_text=text or None)
            return _in_call(found, spec.signature, case, reply.call_number)
        case replies.Raised():
            return _raised(spec, case, reply)
        case replies.Refused(line=line):
            message = at_line(reply.in_full, line, submission)
            return CaseVerdict(Verdict.FORBIDDEN, message, blamed_line=line)
        case replies.NoEntry():
            return CaseVerdict(Verdict.COMPILE_ERROR, missing_entry(spec.signature, reply))
        case replies.WrongParameters(found=found):
            message = f"Expected {_wanted(spec.signature)}, but yours takes ({', '.join(found)})."
            return CaseVerdict(Verdict.COMPILE_ERROR, message)
    return CaseVerdict(Verdict.RUNTIME_ERROR, "The solution sent the judge a reply out of turn.")


def missing_entry(signature: Signature, reply: replies.NoEntry) -> str:
    listed = ", ".join(f"`{name}`" for name in reply.found) or "no function"
    return f"Expected {_wanted(signature)}, but the file defines {listed}."


def _raised(
    spec: Spec, case: Case, reply: replies.Raised, out_of_stack: bool = False
) -> CaseVerdict:
    found = verdict_on_error(reply, spec.limits.memory_mib, out_of_stack)
    if spec.signature.kind == "program" and reply.cause == "exit":
        message = f"The program called exit({reply.message}). Only a status of 0 means success."
        return msgspec.structs.replace(found, message=message)
    return _in_call(found, spec.signature, case, reply.call_number)


def _in_call(found: CaseVerdict, signature: Signature, case: Case, number: int) -> CaseVerdict:
    calls = case.args(signature)[CALLS] if number and signature.kind == "class" else []
    if not 0 < number <= len(calls):
        return found
    return msgspec.structs.replace(
        found, message=f"{call_title(calls, number - 1)}: {found.message}"
    )


def _returned(
    process: ProblemProcess, case: Case, reply: replies.Returned, printed: bool
) -> CaseVerdict:
    spec, encoded = process.problem.spec, bytes(reply.value)
    if encoded == case.encoded_expected and not spec.comparison.checker:
        return CaseVerdict(Verdict.ACCEPTED, "", case.encoded_expected)
    size, fair_size = decoded_size(encoded), 2 * decoded_size(case.encoded_expected)
    start = encoded[: SHOWN_CHARACTERS + 1].decode(errors="ignore")
    if size > max(MAX_CHECKED_BYTES, fair_size):
        return _too_large(start, len(encoded))
    try:
        got = msgspec.json.decode(encoded)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return _not_plain_data(spec.signature, "an enormous number", f"{start[:40]}…")
    fault = fault_in_answer(process, case, got)
    verdict = Verdict.WRONG_ANSWER if fault else Verdict.ACCEPTED
    if fault and not is_shallow(got):
        return CaseVerdict(verdict, fault, got_text="a value nested very deeply")
    if size > max(MAX_KEPT_BYTES, fair_size):
        return CaseVerdict(verdict, fault or "", got_text=brief(got, SHOWN_CHARACTERS))
    signature = spec.signature
    if fault and reply.ignored_result and signature.answer:
        fault += (
            f" The answer is `{signature.answer.subject}` after the call, so change it in place."
        )
        fault += " What the function returns is ignored."
    elif fault and got is None and not signature.return_type.optional:
        fault = "The function returned None. Every path through it must return the answer."
        if printed:
            fault += f" Printing the answer is not enough. {HOW_TO_ANSWER}"
    repeats_values = bool(
        fault
        and signature.kind != "program"
        and not spec.comparison.checker
        and not (isinstance(got, list | dict) and isinstance(case.expected, list | dict))
        and not type_mismatch(got, spec.signature.return_type, "")
    )
    return CaseVerdict(verdict, fault or "", encoded, repeats_values=repeats_values)


def _too_large(start: str, size: int) -> CaseVerdict:
    message = f"The answer is far too large: {describe_size(size)} when written out."
    return CaseVerdict(Verdict.WRONG_ANSWER, message, got_text=f"{start[:SHOWN_CHARACTERS]}…")


def _not_plain_data(signature: Signature, description: str, text: str) -> CaseVerdict:
    wanted = with_article(str(signature.return_type))
    message = f"The answer must be {wanted}, but it is or holds {description}."
    if signature.kind in ("class", "round trip"):
        message = f"A method returned {description}, which is not of the type that it should give."
    return CaseVerdict(Verdict.WRONG_ANSWER, message, got_text=text)


def verdict_on_error(
    raised: replies.Raised, memory_mib: int, out_of_stack: bool = False
) -> CaseVerdict:
    error = f"{raised.error}: {raised.message}" if raised.message else raised.error
    verdict = Verdict.RUNTIME_ERROR
    if raised.cause == "memory" or out_of_stack:
        verdict, message = _out_of_memory(memory_mib)
    elif raised.cause == "output":
        most = describe_size(MAX_OUTPUT_BYTES)
        verdict, message = Verdict.OUTPUT_LIMIT, f"It printed over {most}. Print only the answer."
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
        error=raised.error if verdict is Verdict.RUNTIME_ERROR else "",
        stack=raised.frames,
        frames_left_out=raised.frames_left_out,
        hit_interpreter_limit=raised.cause == "interpreter_limit",
        missing_name=raised.missing_name,
    )


def verdict_on_ending(outcome: Outcome, cpu_limit: float, memory_mib: int) -> tuple[Verdict, str]:
    limit = f"The limit is {cpu_limit:.3g} s for a case."
    match outcome.ending:
        case Ending.OUT_OF_TIME if _is_recursing(outcome) and _used_all_memory(outcome, memory_mib):
            # Recursion fills memory at once, and the time then goes on unwinding it.
            return _out_of_memory(memory_mib)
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
    if outcome.ending is Ending.OUT_OF_MEMORY or _used_all_memory(outcome, memory_mib):
        return _out_of_memory(memory_mib)
    if outcome.ending is Ending.CRASHED:
        cause = signal.strsignal(-outcome.exit_status)
        return Verdict.RUNTIME_ERROR, f"The interpreter crashed ({cause})."
    if outcome.ending is Ending.EXITED_EARLY:
        ended = f"The process ended with status {outcome.exit_status} before it answered."
        return Verdict.RUNTIME_ERROR, f"{ended} {HOW_TO_ANSWER}"
    return Verdict.RUNTIME_ERROR, f"The solution tampered with its reply. {HOW_TO_ANSWER}"


def _used_all_memory(outcome: Outcome, memory_mib: int) -> bool:
    return outcome.peak_mib > NEARLY_ALL_MEMORY * memory_mib


def _out_of_memory(memory_mib: int) -> tuple[Verdict, str]:
    return Verdict.MEMORY_LIMIT, f"It needs more than {memory_mib} MiB of memory."


def _is_recursing(outcome: Outcome) -> bool:
    return len(outcome.stack) >= 2 * len({function for _, function in outcome.stack}) > 0


def _wanted(signature: Signature) -> str:
    if signature.kind != "function":
        methods = [each.name for each in signature.methods] or signature.entry_names[1:]
        return f"`class {signature.name}`, with {', '.join(f'`{name}`' for name in methods)}"
    parameters = ", ".join(each.name for each in signature.passed)
    function = f"`def {signature.function}({parameters})`"
    if not signature.method:
        return function
    return f"{function}, or `def {signature.method}(self, {parameters})` in `class Solution`"
