"""From what happened to a child, to what that means for the solution."""

import msgspec

from judge.grading.answers import not_plain_data, too_large, verdict_on_answer
from judge.grading.case_verdict import CaseVerdict
from judge.grading.cases import Case
from judge.grading.compile_errors import at_line
from judge.grading.failures import used_all_memory, verdict_on_ending, verdict_on_error
from judge.grading.results import Verdict
from judge.problem.process import ProblemProcess
from judge.problem.signature import CALLS, Signature
from judge.problem.spec import Spec
from judge.sandbox import replies
from judge.sandbox.outcome import Ending, Outcome
from judge.submission.reading import Submission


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
        out_of_stack = reply.error == "SystemError" and used_all_memory(outcome, memory_mib)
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
            return verdict_on_answer(process, case, reply, printed)
        case replies.Oversized(start=start, size=size):
            return too_large(start, size)
        case replies.NotPlainData(description=description, text=text):
            return not_plain_data(spec.signature, description, text)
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
    from judge.grading.comparison import call_title

    return msgspec.structs.replace(
        found, message=f"{call_title(calls, number - 1)}: {found.message}"
    )


def _wanted(signature: Signature) -> str:
    if signature.kind != "function":
        methods = [each.name for each in signature.methods] or signature.entry_names[1:]
        return f"`class {signature.name}`, with {', '.join(f'`{name}`' for name in methods)}"
    parameters = ", ".join(each.name for each in signature.passed)
    function = f"`def {signature.function}({parameters})`"
    if not signature.method:
        return function
    return f"{function}, or `def {signature.method}(self, {parameters})` in `class Solution`"
