"""Terminal text. Only `paint` makes escape sequences, and it disarms whatever it is given."""

import re

import click

from judge.problem.display.characters import inert, padding, width

__all__ = ["columns", "folded", "indented", "inert", "paint", "prose", "quoted_line", "table"]

# Longer lines are hard to read, however wide the terminal is.
MIN_COLUMNS, MAX_COLUMNS = 40, 100


def paint(text: str, colour: str | None = None, bold: bool = False, dim: bool = False) -> str:
    if not (text and (colour or bold or dim)):
        return inert(text)
    return click.style(inert(text), fg=colour, bold=bold or None, dim=dim or None)


def indented(text: str, margin: str, colour: str | None = None, dim: bool = False) -> list[str]:
    return [margin + paint(line, colour, dim=dim) for line in text.split("\n")]


def columns() -> int:
    """80 where there is no terminal."""
    # Imported late: it loads three compressors, and most acceptances have nothing to fold.
    import shutil

    return min(max(shutil.get_terminal_size().columns, MIN_COLUMNS), MAX_COLUMNS)


def folded(line: str, margin: str) -> list[str]:
    """A line that is already painted, broken only at spaces. Further lines start with `margin`."""
    room = columns() if width(click.unstyle(line)) > MIN_COLUMNS else MIN_COLUMNS
    first, *words = re.findall(r" *[^ ]+", line) or [""]
    lines, used = [first], width(click.unstyle(first))
    for word in words:
        if used + width(click.unstyle(word)) > room and used > width(click.unstyle(margin)):
            lines.append("")
            word, used = margin + word.lstrip(" "), 0
        lines[-1] += word
        used += width(click.unstyle(word))
    return lines


def prose(text: str, margin: str = "  ", colour: str | None = None) -> list[str]:
    """A line that is indented is quoted code, and hangs from its own start."""
    return [
        part
        for line, painted in zip(text.split("\n"), indented(text, margin, colour), strict=True)
        for part in folded(painted, margin + " " * (len(line) - len(line.lstrip(" "))))
    ]


def quoted_line(number: int, code: str) -> str:
    line = f"    {paint(f'{number:>3} │', dim=True)} {paint(code)}"
    indent = min(len(code) - len(code.lstrip(" ")) + 4, columns() // 3)
    return "\n".join(folded(line, f"    {paint('    │', dim=True)} {' ' * indent}"))


def table(rows: list[list[str]], margin: str = "") -> list[str]:
    """Aligns cells that are already painted."""
    widths = [
        max(width(click.unstyle(cell)) for cell in column) for column in zip(*rows, strict=True)
    ]
    return [
        margin
        + "  ".join(
            cell + padding(click.unstyle(cell), room)
            for cell, room in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
