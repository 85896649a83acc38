"""Kept cases as terminal text."""

from judge.practice.kept_cases import KeptCases
from judge.report.text import folded, paint, prose

MAX_SHOWN = 300


def render_kept_cases(kept: KeptCases) -> str:
    count = len(kept.cases)
    title = f"{paint(kept.problem, bold=True)}  {count or 'no'} kept case{'s' * (count != 1)}"
    rows = []
    for case in kept.cases:
        text = case.text[:MAX_SHOWN] + "…" * (len(case.text) > MAX_SHOWN)
        rows += folded(f"  {paint(f'{case.number:>3}', dim=True)}  {paint(text, 'cyan')}", " " * 7)
    how = prose("To keep one, add --keep to `judge run FILE --args CASE`.")
    notes = [line for note in kept.notes for line in prose(note, colour="yellow")]
    return "\n\n".join("\n".join(lines) for lines in ([title], rows or how, notes) if lines)
