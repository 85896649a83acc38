"""Growth as a small plot in the terminal."""

import math

from judge.grading.results import Growth
from judge.report.text import columns, folded, paint

ROWS, COLUMN_WIDTH, AXIS_COLUMN = 8, 7, 13
YOURS, REFERENCE, BOTH = "●", "○", "◉"


def render_growth(growth: Growth) -> list[str]:
    """Both axes are logarithmic, so the exponent is the slope."""
    yours = paint(f"{YOURS} yours n^{growth.exponent:.1f}", "cyan")
    reference = f"{REFERENCE} reference n^{growth.reference_exponent:.1f}"
    steps = paint(f"your steps n^{growth.step_exponent:.1f}", dim=True)
    lines = [f"  {paint('Growth', bold=True)}   {yours}   {reference}   {steps}", *_plot(growth)]
    if hot := growth.hottest_line:
        place = paint(f"Hottest: {hot.place}, {hot.share:.0%} of the time", dim=True)
        lines += ["", *folded(f"    {place}  {paint(hot.code)}", " " * 8)]
    return lines


def _plot(growth: Growth) -> list[str]:
    yours = {point.size: point.cpu_seconds for point in growth.points}
    reference = {point.size: point.cpu_seconds for point in growth.reference_points}
    # The largest say most, if there is not room for all.
    sizes = sorted(yours | reference)[-((columns() - AXIS_COLUMN - 1) // COLUMN_WIDTH) :]
    times = [*yours.values(), *reference.values()]
    low, span = min(times), math.log(max(times) / min(times)) or 1.0

    def is_in_row(seconds: float | None, row: int) -> bool:
        return seconds is not None and round((ROWS - 1) * math.log(seconds / low) / span) == row

    def cell(size: int, row: int) -> str:
        on_reference = is_in_row(reference.get(size), row)
        if is_in_row(yours.get(size), row):
            return paint((BOTH if on_reference else YOURS).rjust(COLUMN_WIDTH), "cyan")
        return (REFERENCE if on_reference else "").rjust(COLUMN_WIDTH)

    labels = {0: duration(low), ROWS - 1: duration(max(times))}
    rows = [
        paint(f"{labels.get(row, ''):>11} │", dim=True) + "".join(cell(size, row) for size in sizes)
        for row in reversed(range(ROWS))
    ]
    axis = " " * 12 + "└" + "─" * (COLUMN_WIDTH * len(sizes) + 1)
    ticks = " " * AXIS_COLUMN + "".join(f"{size:>{COLUMN_WIDTH}}" for size in sizes)
    return [
        *(row.rstrip() for row in rows),
        paint(axis, dim=True),
        *(paint(row, dim=True) for row in folded(f"{ticks}  {growth.unit}", " " * AXIS_COLUMN)),
    ]


def duration(seconds: float) -> str:
    return f"{seconds * 1000:,.{0 if seconds >= 0.01 else 2}f} ms"
