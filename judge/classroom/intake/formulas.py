"""Text for a cell, which no spreadsheet takes for a formula."""

from judge.problem.display.characters import inert

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")  # noqa: RUF001


def as_text(cell: str) -> str:
    """On one line."""
    return without_formulas(" ".join(inert(cell).split()))


def without_formulas(line: str) -> str:
    """Even for a spreadsheet that splits cells at semicolons."""
    return ";".join(
        f"'{each}" if each.lstrip(' "').startswith(FORMULA_STARTS) else each
        for each in line.split(";")
    )
