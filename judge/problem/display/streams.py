"""A program's input and output, cut down to the part that matters."""

import itertools
import re

from msgspec import UnsetType

from judge.calling.standard_io import input_text
from judge.problem.display.calls import Got
from judge.problem.display.characters import inert
from judge.problem.display.records import Figure, Role
from judge.problem.model import Args
from judge.problem.signature import Signature

MAX_LINES, LINES_AFTER_FAILURE = 12, 2
MAX_LINE, ROOM_AFTER_FAILURE = 80, 30
TOKEN = re.compile(r"\S+")


def stream_figures(
    signature: Signature, args: Args, expected: str | UnsetType, got: Got, whole: bool
) -> tuple[Figure, ...]:
    given = input_text(signature.convention, [args[name] for name in signature.names])
    figures = [_text("input", "input", given, None, whole)]
    if isinstance(expected, str):
        figures.append(_text("expected output", "expected", expected, got.failed_at, whole))
    if isinstance(got.value, str):
        figures.append(_text("your output", "got", got.value, got.failed_at, whole))
    return tuple(figures)


def _text(title: str, role: Role, text: str, failed_at: int | None, whole: bool) -> Figure:
    lines = text.removesuffix("\n").split("\n") if text else []
    if whole:
        return Figure(title, role, "text", tuple((_printable(line),) for line in lines))
    token, offset = None, 0
    if failed_at is not None:
        token = next(itertools.islice(TOKEN.finditer(text), failed_at, None), None)
        offset = token.start() if token else len(text.rstrip())
    row, column = text.count("\n", 0, offset), offset - text.rfind("\n", 0, offset) - 1
    end = min(len(lines), max(MAX_LINES, row + 1 + LINES_AFTER_FAILURE))
    start = max(0, end - MAX_LINES)
    shown = [
        *_left_out(start, "earlier"),
        *(_cut(lines[at], column if at == row else 0) for at in range(start, end)),
        *_left_out(len(lines) - end, "more"),
    ]
    marks = ((row - start + bool(start), "✗"),) if token and role == "got" else ()
    return Figure(title, role, "text", tuple((line,) for line in shown), marks)


def _left_out(count: int, where: str) -> list[str]:
    return [f"… {count:,} {where} line{'s' * (count > 1)}"] if count else []


def _cut(line: str, column: int) -> str:
    end = min(len(line), max(MAX_LINE, column + ROOM_AFTER_FAILURE))
    start = max(0, end - MAX_LINE)
    return "…" * bool(start) + _printable(line[start:end]) + "…" * (end < len(line))


def _printable(line: str) -> str:
    return inert(line.removesuffix("\r").expandtabs(4))
