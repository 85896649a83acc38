"""Parses a file, setting aside the top-level statements that are not Python."""

import ast
import re
from typing import NamedTuple

from judge.sandbox.inside.protocol import SOLUTION_FILE

# Each costs another parse of the whole file.
MAX_UNPARSED, MAX_REPARSED_CHARACTERS = 60, 2 << 20
SHELL_LINE = re.compile(r"([ \t]*)(?:[!%]+[A-Za-z]|(?:pip3?|conda) +install\b)")
STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
DEFINITION = re.compile(r"@|(?:async +)?def |class ")
MAIN_GUARD = re.compile(r"if[ (]+__name__ *==? *.__main__")
PART_OF_A_FUNCTION = re.compile(r"^\s*(?:return|yield)\b", re.MULTILINE)


class Unparsed(NamedTuple):
    """A top-level statement with a syntax error."""

    first_line: int
    text: str
    message: str
    line: int
    # It comes straight after an indented line, whose block it may have been meant for.
    follows_block: bool = False


def parse(source: str) -> tuple[list[ast.stmt], list[Unparsed]]:
    """Raises the first SyntaxError if it is unclear where a broken statement begins or ends."""
    lines = source.split("\n")
    errors: list[SyntaxError] = []
    unparsed: list[Unparsed] = []
    blanked: list[int] = []
    while True:
        try:
            body = ast.parse("\n".join(lines), SOLUTION_FILE).body
            break
        except SyntaxError as error:
            errors.append(error)
        if len(errors) > min(MAX_UNPARSED, MAX_REPARSED_CHARACTERS // len(source)):
            raise errors[0]
        line = min(errors[-1].lineno or 1, len(lines))
        start, end = _statement_around(lines, line - 1)
        if start == line - 1 > 0 and _is_empty_block(errors[-1]) and _opened_on(errors[-1]) < line:
            # Python points past a block that is empty, at the next statement.
            start, end = _statement_around(lines, start - 1)
            line = start + 1
        text = "\n".join(lines[start:end])
        if not is_definition(text) and (shell := SHELL_LINE.match(lines[line - 1])):
            unparsed.append(Unparsed(line, "", "it is a command for a shell or a notebook", line))
            lines[line - 1] = f"{shell[1]}pass"
        elif stands_alone(text, errors[-1]):
            follows_block = start > 0 and bool(re.match(r"\s+[^\s#]", lines[start - 1]))
            unparsed.append(Unparsed(start + 1, text, errors[-1].msg, line, follows_block))
            lines[start:end] = [""] * (end - start)
            blanked.append(start + 1)
        else:
            raise errors[0]
    # Otherwise a row could drop out of a table, and leave code that the author never wrote.
    if any(each.lineno < line <= (each.end_lineno or 0) for line in blanked for each in body):
        raise errors[0]
    return body, unparsed


def is_definition(text: str) -> bool:
    return bool(DEFINITION.match(text))


def stands_alone(text: str, error: SyntaxError) -> bool:
    """Not if it may be part of a string, or of the function above with its indent lost."""
    if not text.strip() or text.count('"""') % 2 or text.count("'''") % 2:
        return False
    is_misindented = isinstance(error, IndentationError) and not _is_empty_block(error)
    is_misplaced = is_misindented or PART_OF_A_FUNCTION.search(text)
    return is_definition(text) or bool(MAIN_GUARD.match(text)) or not is_misplaced


def _is_empty_block(error: SyntaxError) -> bool:
    return error.msg.startswith("expected an indented block")


def _opened_on(empty_block: SyntaxError) -> int:
    return int(found[0]) if (found := re.search(r"\d+$", empty_block.msg)) else 0


def _statement_around(lines: list[str], at: int) -> tuple[int, int]:
    starts = [number for number, line in enumerate(lines) if STARTS_STATEMENT.match(line)]
    after_decorators = zip([None, *starts], starts, strict=False)
    starts = [
        each for before, each in after_decorators if before is None or lines[before][0] != "@"
    ]
    return (
        max((each for each in starts if each <= at), default=0),
        min((each for each in starts if each > at), default=len(lines)),
    )
