"""The verdict on a call that raised an error, or that was stopped."""

import signal

from judge.calling.standard_io import MAX_OUTPUT_BYTES
from judge.grading.case_verdict import HOW_TO_ANSWER, CaseVerdict
from judge.grading.results import Verdict
from judge.sandbox import replies
from judge.sandbox.inside import protocol
from judge.sandbox.outcome import Ending, Outcome
from judge.storage.files import describe_size

# Running out of stack shows as a crash, not as a MemoryError.
NEARLY_ALL_MEMORY = 0.85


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
        case Ending.OUT_OF_TIME if _is_recursing(outcome) and used_all_memory(outcome, memory_mib):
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
    if outcome.ending is Ending.OUT_OF_MEMORY or used_all_memory(outcome, memory_mib):
        return _out_of_memory(memory_mib)
    if outcome.ending is Ending.CRASHED:
        cause = signal.strsignal(-outcome.exit_status)
        return Verdict.RUNTIME_ERROR, f"The interpreter crashed ({cause})."
    if outcome.ending is Ending.EXITED_EARLY:
        ended = f"The process ended with status {outcome.exit_status} before it answered."
        return Verdict.RUNTIME_ERROR, f"{ended} {HOW_TO_ANSWER}"
    return Verdict.RUNTIME_ERROR, f"The solution tampered with its reply. {HOW_TO_ANSWER}"


def used_all_memory(outcome: Outcome, memory_mib: int) -> bool:
    return outcome.peak_mib > NEARLY_ALL_MEMORY * memory_mib


def _out_of_memory(memory_mib: int) -> tuple[Verdict, str]:
    return Verdict.MEMORY_LIMIT, f"It needs more than {memory_mib} MiB of memory."


def _is_recursing(outcome: Outcome) -> bool:
    return len(outcome.stack) >= 2 * len({function for _, function in outcome.stack}) > 0
