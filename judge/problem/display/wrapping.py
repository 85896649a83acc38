"""Breaks a long line of Python at its brackets, so that a grid comes out as rows."""

import re
from itertools import pairwise
from typing import NamedTuple

from judge.problem.display.characters import width

STRING_OR_MARK = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[][(){},]""")
INDENT = "    "


class _Brackets(NamedTuple):
    # The places of the opening bracket, its commas and the closing bracket.
    marks: list[int]
    is_nested: bool


def wrapped_code(line: str, columns: int) -> list[str]:
    """A line that has no call or container to break stays as it is."""
    if width(line) <= columns or not (found := _outermost_brackets(line)):
        return [line]
    # The first that must be broken for the next to open on this line.
    following = [*(each.marks[0] + 1 for each in found[1:]), len(line)]
    pairs = zip(found, following, strict=True)
    marks, is_nested = next(each for each, end in pairs if width(line[:end]) > columns)
    margin = line[: len(line) - len(line.lstrip())]
    items = [f"{text}," for a, b in pairwise(marks) if (text := line[a + 1 : b].strip())]
    is_call = line[marks[0]] == "("
    rows = items if is_nested or is_call else _filled(items, columns - len(margin + INDENT))
    return [
        line[: marks[0] + 1],
        *(each for row in rows for each in wrapped_code(margin + INDENT + row, columns)),
        *wrapped_code(margin + line[marks[-1] :], columns),
    ]


def _outermost_brackets(line: str) -> list[_Brackets]:
    """But for empty ones and subscripts, where a last comma would change the meaning."""
    found, marks = [], list[int]()
    depth, is_nested = 0, False
    for token in STRING_OR_MARK.finditer(line):
        if token[0] in ("(", "[", "{"):
            depth += 1
            marks, is_nested = ([token.start()], False) if depth == 1 else (marks, True)
        elif token[0] == "," and depth == 1:
            marks.append(token.start())
        elif token[0] in (")", "]", "}") and depth:
            depth -= 1
            is_subscript = re.fullmatch(r"[\w\]]\[", line[max(0, marks[0] - 1) : marks[0] + 1])
            if not depth and not is_subscript and token.start() > marks[0] + 1:
                found.append(_Brackets([*marks, token.start()], is_nested))
    return found


def _filled(items: list[str], columns: int) -> list[str]:
    rows = items[:1]
    for item in items[1:]:
        if width(rows[-1]) + 1 + width(item) > columns:
            rows.append(item)
        else:
            rows[-1] += f" {item}"
    return rows
