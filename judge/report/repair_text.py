"""A repair as terminal text."""

from judge.grading.results import Repair
from judge.report.text import folded, paint, quoted_line

MAX_QUOTED = 200
COLOURS = {"-": "red", "+": "green"}


def render_repair(repair: Repair, fix: bool) -> list[str]:
    """With `fix`, the patch takes the place of the quoted lines."""
    # Imported late: most reports have no repair.
    from judge.feedback.repair.patches import patch_lines

    where, _, why = repair.message.partition(". ")
    heading = folded(f"  {paint(f'{where}.', 'yellow', bold=True)} {paint(why)}", "  ")
    if fix:
        lines = repair.patch.split("\n")[:-1]
        return [*heading, "", *(f"    {paint(each, COLOURS.get(each[:1]))}" for each in lines)]
    quoted = [
        quoted_line(each.number, each.text.strip()[:MAX_QUOTED])
        for each in patch_lines(repair.patch)
        if each.number in repair.lines and each.sign != "+"
    ]
    return [*heading, *quoted, f"    {paint('--fix shows the change.', dim=True)}"]
