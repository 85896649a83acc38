"""Why a source did not become a program, in words for the person who wrote it."""

import re
import unicodedata

from msgspec import Struct

from judge.grading.results import Verdict
from judge.sandbox.outcome import Ending, Outcome
from judge.sandbox.replies import Refused, Unparsable

MAX_QUOTED_LINE = 200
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


def explain_rejection(outcome: Outcome, source: str) -> Rejection:
    reply = outcome.replies[0] if outcome.ending is Ending.FINISHED else None
    if isinstance(reply, Refused):
        return Rejection(Verdict.FORBIDDEN, at_line(reply.message, reply.line, source), reply.line)
    if isinstance(reply, Unparsable):
        cause = _cause(reply.message, source_line(source, reply.line), source)
        return Rejection(Verdict.COMPILE_ERROR, at_line(cause, reply.line, source), reply.line)
    if outcome.ending in (Ending.EXITED_EARLY, Ending.GARBLED):
        # None of the solution has run yet, so it cannot be to blame.
        return Rejection(
            Verdict.JUDGE_ERROR, "The sandbox failed while compiling. Run `judge doctor`."
        )
    return Rejection(
        Verdict.COMPILE_ERROR, "The file is too complex to compile. Make it shorter or flatter."
    )


def source_line(source: str, number: int) -> str:
    lines = source.split("\n", number)
    return lines[number - 1][:MAX_QUOTED_LINE] if 0 < number <= len(lines) else ""


def at_line(message: str, number: int, source: str) -> str:
    if not number:
        return message
    code = source_line(source, number).strip(" \t")
    return f"Line {number}: {message}\n    {code}".rstrip()


def _cause(message: str, line: str, source: str) -> str:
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
    if re.match(r"\s*print\s+[^\s(=]", line):
        return ADVICE["Missing parentheses in call to 'print'"]
    return f"{message[:1].upper()}{message[1:]}" + ("" if message.endswith(("?", ".")) else ".")
