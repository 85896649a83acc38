"""A repair's unified diff: written, read and applied."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.submission.reading import Submission

HUNK = re.compile(r"@@ -(\d+)(?:,(\d+))? ")
NO_NEWLINE = "\\ No newline at end of file\n"


class PatchLine(NamedTuple):
    # In the text before the patch. An added line has the number of the next line there.
    number: int
    # "+", "-" or a space.
    sign: str
    text: str


def patch_of(submission: Submission, edited: str) -> str:
    """From an edit of its source, a diff of its text as it was saved."""
    saved = submission.as_saved or submission.source
    lines, before, after = (each.split("\n") for each in (saved, submission.source, edited))
    if before[-1]:
        after = edited.removesuffix("\n").split("\n")
    margin = _margin(zip(lines, before, strict=False))
    changes = difflib.SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    for kind, start, end, first, last in reversed(changes):
        if kind != "equal":
            lines[start:end] = [each and margin + each for each in after[first:last]]
    return unified_diff(submission.name, saved, "\n".join(lines))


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
    """`source` may lack the margin that the file was saved with."""
    lines, changed = source.split("\n"), list(patch_lines(patch))
    known = (each for each in changed if each.sign != "+" and each.number <= len(lines))
    margin = _margin((each.text, lines[each.number - 1]) for each in known)
    for number, sign, text in reversed(changed):
        if sign == "-":
            del lines[number - 1]
        elif sign == "+":
            lines.insert(number - 1, text.removeprefix(margin))
    return "\n".join(lines)


def _margin(saved_and_source: Iterable[tuple[str, str]]) -> str:
    margins = (saved.removesuffix(line) for saved, line in saved_and_source if line.strip())
    return max(margins, key=len, default="")


def _lines(text: str) -> list[str]:
    """Only a line feed ends one, as in Python's own numbering."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)
