"""A display as lines of text, for a terminal, a statement or Gradescope."""

from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Literal

from judge.problem.display.characters import inert, padding, width
from judge.problem.display.records import Display, Figure, Role

Style = Role | Literal["label", "failure"]
# It must not change how wide the text is.
Paint = Callable[[str, Style], str]
Cell = tuple[str, Style]
WIDTH, GAP = 92, "    "


def unpainted(text: str, _: Style) -> str:
    return text


def display_lines(display: Display, paint: Paint = unpainted) -> list[str]:
    return [
        *call_lines(display, paint),
        *answer_lines("expected", display.expected, paint),
        *answer_lines("got", display.got, paint),
        *figure_lines(display, paint),
    ]


def call_lines(display: Display, paint: Paint = unpainted) -> list[str]:
    return [
        *([paint(inert(display.call), "input")] if display.call else ()),
        *(paint(inert(remark), "label") for remark in display.remarks),
        *(_method_calls(display, paint) if display.method_calls else ()),
    ]


def answer_lines(role: Role, text: str | None, paint: Paint = unpainted) -> list[str]:
    return [] if text is None else [f"{role:8} {paint(inert(text.replace(chr(10), ' ')), role)}"]


def figure_lines(display: Display, paint: Paint = unpainted, columns: int = WIDTH) -> list[str]:
    """Side by side, as many as fit."""
    bands: list[list[list[Cell]]] = []
    room = 0
    for figure in display.figures:
        column = _column(figure)
        needed = max(width(text) for text, _ in column)
        if needed > room:
            bands.append([])
            room = columns
        bands[-1].append(column)
        room -= needed + len(GAP)
    blank: Cell = ("", "label")
    tables = ([list(row) for row in zip_longest(*band, fillvalue=blank)] for band in bands)
    lines = [line for rows in tables for line in ("", *_aligned(rows, paint, GAP))]
    return lines if display.call else lines[1:]


def _column(figure: Figure) -> list[Cell]:
    from judge.problem.display.drawing import drawn

    return [(figure.title, "label"), *((line, figure.role) for line in drawn(figure))]


def _method_calls(display: Display, paint: Paint) -> Iterator[str]:
    calls = display.method_calls
    digits, has_results = len(f"{calls[-1].number:,}"), any(each.got for each in calls)
    rows: list[list[Cell]] = [
        [(title, "label") for title in ("", "", "expected", "got" * has_results, "")]
    ]
    for each in calls:
        rows.append(
            [
                (f"{each.number:>{digits},}", "label"),
                (inert(each.call), "input"),
                (inert(each.expected), "expected"),
                (inert(each.got), "got" if each.differs else "expected"),
                ("✗" * each.failed, "failure"),
            ]
        )
    heading, *lines = _aligned(rows, paint, "  ")
    yield heading
    yield from _left_out(display.calls_before, "earlier", paint)
    yield from lines
    yield from _left_out(display.calls_after, "more", paint)


def _left_out(count: int, where: str, paint: Paint) -> list[str]:
    return [paint(f"… {count:,} {where} call{'s' * (count > 1)}", "label")] if count else []


def _aligned(rows: list[list[Cell]], paint: Paint, gap: str) -> list[str]:
    widths = [max(width(text) for text, _ in column) for column in zip(*rows, strict=True)]
    return [
        gap.join(
            (text and paint(text, style)) + padding(text, columns)
            for (text, style), columns in zip(row, widths, strict=True)
            if columns
        ).rstrip()
        for row in rows
    ]
