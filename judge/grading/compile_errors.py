"""Why a source did not become a program, in words for the person who wrote it."""

import re
import unicodedata

from msgspec import Struct

from judge.grading.results import Verdict
from judge.sandbox.outcome import Ending, Outcome
from judge.sandbox.replies import Unparsable
from judge.submission.reading import Submission

ADVICE = {
    "inconsistent use of tabs": "A tab is mixed with spaces. Indent with spaces only.",
    "Missing parentheses in call to 'print'": (
        "This is Python 2's print statement. In Python 3, write print(...)."
    ),
}


class Rejection(Struct, frozen=True):
    """A submission that failed before any case."""

    verdict: Verdict
    message: str
    line: int = 0
    while_loading: bool = False
    fingerprint: str | None = None
    features: bytes = b""


def explain_rejection(outcome: Outcome, submission: Submission) -> Rejection:
    reply = outcome.replies[0] if outcome.ending is Ending.FINISHED else None
    if isinstance(reply, Unparsable):
        message = at_line(syntax_error(reply, submission), reply.line, submission)
        return Rejection(Verdict.COMPILE_ERROR, message, reply.line)
    if outcome.ending in (Ending.EXITED_EARLY, Ending.GARBLED):
        # None of the solution has run yet, so it cannot be to blame.
        return Rejection(
            Verdict.JUDGE_ERROR, "The sandbox failed while compiling. Run `judge doctor`."
        )
    return Rejection(
        Verdict.COMPILE_ERROR, "The file is too complex to compile. Make it shorter or flatter."
    )


def at_line(message: str, number: int, submission: Submission) -> str:
    if not number:
        return message
    line = submission.line(number)
    return f"L{str(line)[1:]}: {message}\n    {line.code}".rstrip()


def syntax_error(error: Unparsable, submission: Submission) -> str:
    message, line = error.message, submission.line(error.line)
    source = next((m.source for m in submission.modules if m.file == line.file), submission.source)
    if stray := re.search(r"invalid (?:non-printable )?character.*U\+([0-9A-F]{4,5})", message):
        name = unicodedata.name(chr(int(stray[1], 16)), "control character").lower()
        if "quotation mark" in name:
            return f"A curly quote ({name}, U+{stray[1]}) is not Python. Type a straight quote."
        return f"The character U+{stray[1]}, {name}, is not Python. Delete it and type it again."
    for symptom, advice in ADVICE.items():
        if symptom in message:
            return advice
    if "indent" in message and re.search(r"^ *\t", source, re.M) and re.search(r"^ ", source, re.M):
        return f"{message.capitalize()}: a tab is mixed with spaces. Indent with spaces only."
    if re.match(r"\s*print\s+[^\s(=]", line.code):
        return ADVICE["Missing parentheses in call to 'print'"]
    return f"{message[:1].upper()}{message[1:]}" + ("" if message.endswith(("?", ".")) else ".")
