"""Code and messages without what differs from one student, or one input, to the next.

This matches text alone: a student's code is parsed only in the sandbox.
"""

import builtins
import keyword
import re
from collections.abc import Iterable

from judge.feedback.repair.patches import patch_lines

MAX_LINE = 400
TOKEN = re.compile(r"""#.*|"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?|\.?\w+|\S""")
KEPT_NAMES = frozenset([*keyword.kwlist, *vars(builtins)])
# The judge starts a message with its line, or with which of a class's calls it is about.
PLACE = re.compile(r"^(?:Line [\d,]+(?: of \S+)?: |Call [\d,]+\b.*?\): )")
# These say only which value it was.
ERRORS_OF_A_VALUE = ("KeyError", "AssertionError")
NAMES_IN_MESSAGE = re.compile(r"(?<=name )'\w+'|(?<=variable )'\w+'|(?<=with base \d\d: ).*")


def masked_message(message: str) -> str:
    """Its first line. The names of types and attributes stay, since they tell errors apart."""
    line = without_place(message)
    if (error := line.partition(":")[0]) in ERRORS_OF_A_VALUE:
        return error
    line = line.partition(". Did you mean")[0]
    return re.sub(r"-?\b\d+\b", "…", NAMES_IN_MESSAGE.sub("…", line))


def without_place(message: str) -> str:
    return PLACE.sub("", message.partition("\n")[0][:MAX_LINE])


def masked_code(lines: Iterable[str]) -> list[str]:
    """Names are numbered as they first appear. Keywords, builtins and attributes stay."""
    numbers: dict[str, int] = {}

    def masked(token: str) -> str:
        if token.isidentifier() and token not in KEPT_NAMES:
            return f"${numbers.setdefault(token, len(numbers))}"
        return token.replace("'", '"')

    return [
        " ".join(masked(each) for each in TOKEN.findall(line[:MAX_LINE]) if each[0] != "#")
        for line in lines
    ]


def masked_patch(patch: str) -> str:
    """Equal for the same change to the same statement, whatever its names and its depth."""
    changed = [each for each in patch_lines(patch) if each.sign != " " and each.text.strip()]
    margins = [len(each.text) - len(each.text.lstrip()) for each in changed]
    depths = sorted(set(margins))
    code = masked_code(each.text for each in changed)
    return "\n".join(
        f"{each.sign}{' ' * depths.index(margin)}{text}"
        for each, margin, text in zip(changed, margins, code, strict=True)
    )
