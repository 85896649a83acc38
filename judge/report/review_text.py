"""The review schedule as terminal text."""

from judge import shell
from judge.practice.review.redo import Redo
from judge.practice.review.schedule import Review, Schedule, when_due
from judge.report.text import folded, paint

UPCOMING_SHOWN = 5
RATING_COLOURS = {"again": "red", "hard": "yellow", "good": "green", "easy": "green"}


def render_schedule(schedule: Schedule, in_set: str) -> str:
    """`in_set` is the `--set` option for the commands that it suggests, if they need one."""
    if not (schedule.due or schedule.upcoming):
        return "Nothing to review yet. A problem comes back here once you have solved it."
    count = len(schedule.due)
    lines = [paint(f"{count} due for review" if count else "Nothing is due today.", bold=True)]
    for each in schedule.due:
        lines += _entry(each)
    if schedule.upcoming:
        lines += ["", paint("Coming up", bold=True)]
        for each in schedule.upcoming[:UPCOMING_SHOWN]:
            lines += _entry(each)
        if more := len(schedule.upcoming[UPCOMING_SHOWN:]):
            lines.append(paint(f"  and {more} more", dim=True))
    if schedule.due:
        command = f"judge review {schedule.due[0].problem}{in_set}"
        lines += ["", f"{paint('Next', bold=True)}  {paint(command)}"]
    return "\n".join(lines)


def render_redo(redo: Redo, in_set: str) -> str:
    file = shell.quote(redo.file)
    done = (
        f"Your redo is under way in {file}."
        if redo.resumed
        else f"Wrote {file}. Your old solution is kept."
    )
    return paint(
        f"{done}\n"
        f"  Read the problem   judge show {redo.problem}{in_set}\n"
        f"  Then               judge submit {file}{in_set}"
    )


def _entry(review: Review) -> list[str]:
    when = f"due {when_due(review)}" + ", redo under way" * bool(review.redo)
    rating = paint(review.rating, RATING_COLOURS[review.rating])
    return [
        *folded(f"  {paint(review.problem)}  {paint(when, dim=True)}", "    "),
        *folded(f"    Rated {rating}: {paint(review.reason)}", "    "),
    ]
