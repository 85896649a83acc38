"""What `judge export kit` says that it wrote."""

from judge.classroom.exports.kit import KitExport
from judge.report.text import paint, prose, table


def render_kit(made: KitExport) -> str:
    rows = [[paint(each.id), f"{each.cases:>7,} public cases"] for each in made.problems]
    copied = sorted({name for each in made.problems for name in each.checker_files})
    checkers = f"For its checkers it has parts of the set's code. Read them: {', '.join(copied)}"
    sections = [
        [paint(f"Wrote {made.folder}. Hand it out whole: its README.md says what to type.")],
        table(rows, "  "),
        prose(checkers) if copied else [],
        *(prose(warning, colour="yellow") for warning in made.warnings),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)
