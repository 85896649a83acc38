"""A repair's unified diff: written, read and applied."""

import difflib
import re
from collections.abc import Iterator
from typing import NamedTuple

HUNK = re.compile(r"@@ -(\d+)(?:,(\d+))? ")
NO_NEWLINE = "\\ No newline at end of file\n"


class PatchLine(NamedTuple):
    # In the text before the patch. An added line has the number of the next line there.
    number: int
    # "+", "-" or a space.
    sign: str
    text: str


def unified_diff(name: str, before: str, after: str) -> str:
    lines = difflib.unified_diff(_lines(before), _lines(after), name, name)
    return "".join(line if line.endswith("\n") else f"{line}\n{NO_NEWLINE}" for line in lines)


def patch_lines(patch: str) -> Iterator[PatchLine]:
    number = 0
    for line in patch.split("\n")[:-1]:
        if hunk := HUNK.match(line):
            number = int(hunk[1]) + (hunk[2] == "0")
        elif number and line[0] != "\\":
            yield PatchLine(number, line[0], line[1:])
            number += line[0] != "+"


def patched(source: str, patch: str) -> str:
    lines, changed = source.split("\n"), list(patch_lines(patch))
    for number, sign, text in reversed(changed):
        if sign == "-":
            del lines[number - 1]
        elif sign == "+":
            lines.insert(number - 1, text)
    return "\n".join(lines)


def _lines(text: str) -> list[str]:
    """Only a line feed ends one, as in Python's own numbering."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)
