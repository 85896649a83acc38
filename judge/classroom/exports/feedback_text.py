"""What the judge found, as plain text for a student."""

from collections.abc import Iterable, Iterator

from judge.classroom.records import Judged, QuotedLine, ShownCall
from judge.grading.results import Frame, Slip
from judge.problem.display.layout import display_lines


def feedback_lines(judged: Judged) -> Iterator[str]:
    """Give it only what `as_told` allows."""
    yield judged.verdict.label
    for group in judged.groups:
        if group.verdict:
            credit = f". {group.credit}" if group.counted else ""
            yield f"  {group.name}: {group.verdict.label}{credit}"
    feedback = judged.feedback
    if shown := feedback.counterexample:
        yield from ("", "An input that fails", *call_lines(shown))
    if feedback.endless:
        yield from ("", "What repeats", *_quoted(feedback.endless.lines))
    mistake = f"Likely mistake: {feedback.diagnosis.message}" if feedback.diagnosis else None
    for paragraph in filter(None, (feedback.message, feedback.growth, mistake)):
        yield from ("", paragraph)
    for slip in feedback.slips:
        yield from ("", f"A likely slip. {slip.message}", *_quoted([slip]))
    if feedback.lines:
        yield from ("", feedback.where_to_look, *_quoted(feedback.lines))
    for note in feedback.notes:
        yield from ("", note)


def _quoted(lines: Iterable[QuotedLine | Frame | Slip]) -> Iterator[str]:
    return (f"  {each.place}: {each.code}" for each in lines)


def call_lines(shown: ShownCall) -> Iterator[str]:
    assert shown.display
    yield from (line and f"  {line}" for line in display_lines(shown.display))
    yield from [""] * bool(shown.display.figures or shown.display.method_calls)
    yield from [f"  Why that is expected: {shown.witness}"] * bool(shown.witness)
    yield f"  {shown.message}"
    for frame in shown.traceback:
        yield from _quoted([frame])
        yield from (f"    {each.name} = {each.value}" for each in frame.variables)
    yield from [f"  It printed:\n{shown.prints}"] * bool(shown.prints)
