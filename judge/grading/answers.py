"""The verdict on a value that a solution returned."""

import msgspec

from judge.grading.case_verdict import HOW_TO_ANSWER, SHOWN_CHARACTERS, CaseVerdict
from judge.grading.cases import Case
from judge.grading.results import Verdict
from judge.grading.values import decoded_size, is_shallow
from judge.problem.display.python_text import brief
from judge.problem.process import ProblemCodeError, ProblemProcess
from judge.problem.signature import Signature
from judge.problem.types import type_mismatch, with_article
from judge.sandbox import replies
from judge.storage.files import describe_size

# Sizes once decoded. An answer up to twice the size of the expected one is within both.
MAX_CHECKED_BYTES, MAX_KEPT_BYTES = 64 << 20, 2 << 20
NOT_KNOWN = "The right answer to this input is not known, so only its type was checked."
NO_CHECKER = "This is not the kit's answer, but it may be right too. The kit cannot tell."
CHECKER_FAILED = "This is not the expected answer, but may be right: the kit's checker failed."


def verdict_on_answer(
    process: ProblemProcess, case: Case, reply: replies.Returned, printed: bool
) -> CaseVerdict:
    spec, encoded = process.problem.spec, bytes(reply.value)
    if encoded == case.encoded_expected and not spec.comparison.checker:
        return CaseVerdict(Verdict.ACCEPTED, "", case.encoded_expected)
    size, fair_size = decoded_size(encoded), 2 * decoded_size(case.encoded_expected)
    start = encoded[: SHOWN_CHARACTERS + 1].decode(errors="ignore")
    if size > max(MAX_CHECKED_BYTES, fair_size):
        return too_large(start, len(encoded))
    try:
        got = msgspec.json.decode(encoded)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return not_plain_data(spec.signature, "an enormous number", f"{start[:40]}…")
    fault, unchecked = _compared(process, case, got)
    verdict = Verdict.WRONG_ANSWER if fault else Verdict.ACCEPTED
    if fault and not is_shallow(got):
        return CaseVerdict(verdict, fault, got_text="a value nested very deeply")
    if size > max(MAX_KEPT_BYTES, fair_size):
        return CaseVerdict(verdict, fault or unchecked, got_text=brief(got, SHOWN_CHARACTERS))
    signature = spec.signature
    if fault and signature.answer and (name := signature.answer.argument):
        if reply.ignored_result:
            fault += f" The answer is `{name}` after the call, and what is returned is ignored."
        elif got == case.args(signature)[name]:
            fault += f" `{name}` is as it was. To assign to the name does not change it in place."
    elif fault and got is None and not signature.return_type.optional:
        fault = "The function returned None. Every path through it must return the answer."
        if printed:
            fault += f" Printing the answer is not enough. {HOW_TO_ANSWER}"
    repeats_values = bool(
        fault
        and case.is_answered
        and signature.kind != "program"
        and not (signature.answer and signature.answer.node_of)
        and not spec.comparison.checker
        and not (isinstance(got, list | dict) and isinstance(case.expected, list | dict))
        and not type_mismatch(got, spec.signature.return_type, "")
    )
    return CaseVerdict(verdict, fault or unchecked, encoded, repeats_values=repeats_values)


def _compared(process: ProblemProcess, case: Case, got: object) -> tuple[str | None, str]:
    """What is wrong with the answer, if anything, and why a kit cannot tell, if it cannot."""
    # Imported late: a right answer is mostly the very bytes that are expected.
    from judge.grading.comparison import fault_in_answer

    problem = process.problem
    try:
        fault = fault_in_answer(process, case, got)
    except ProblemCodeError:
        # A kit checks no rules on a learner's own case, and they may lack a checker's packages.
        if not problem.spec.kit:
            raise
        return None, "" if got == case.expected else CHECKER_FAILED
    if not case.is_answered:
        return fault, NOT_KNOWN
    return fault, NO_CHECKER if problem.lacks_checker and got != case.expected else ""


def too_large(start: str, size: int) -> CaseVerdict:
    message = f"The answer is far too large: {describe_size(size)} when written out."
    return CaseVerdict(Verdict.WRONG_ANSWER, message, got_text=f"{start[:SHOWN_CHARACTERS]}…")


def not_plain_data(signature: Signature, description: str, text: str) -> CaseVerdict:
    wanted = with_article(str(signature.return_type))
    message = f"The answer must be {wanted}, but it is or holds {description}."
    if signature.kind in ("class", "round trip"):
        message = f"A method returned {description}, which is not of the type that it should give."
    return CaseVerdict(Verdict.WRONG_ANSWER, message, got_text=text)
