"""Terminal text. Only `paint` makes escape sequences, and it disarms whatever it is given."""

import click

from judge.problem.display.characters import inert, padding, width

__all__ = ["indented", "inert", "paint", "quoted_line", "table"]


def paint(text: str, colour: str | None = None, bold: bool = False, dim: bool = False) -> str:
    if not (text and (colour or bold or dim)):
        return inert(text)
    return click.style(inert(text), fg=colour, bold=bold or None, dim=dim or None)


def indented(text: str, margin: str, colour: str | None = None, dim: bool = False) -> list[str]:
    return [margin + paint(line, colour, dim=dim) for line in text.split("\n")]


def quoted_line(number: int, code: str) -> str:
    return f"    {paint(f'{number:>3} │', dim=True)} {paint(code)}"


def table(rows: list[list[str]], margin: str = "") -> list[str]:
    """Aligns cells that are already painted."""
    widths = [
        max(width(click.unstyle(cell)) for cell in column) for column in zip(*rows, strict=True)
    ]
    return [
        margin
        + "  ".join(
            cell + padding(click.unstyle(cell), columns)
            for cell, columns in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
