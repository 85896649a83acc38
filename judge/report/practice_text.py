"""Hints, lessons and progress as terminal text."""

from datetime import datetime

from judge.practice.course import CourseProgress, Mastery
from judge.practice.history import PastAttempt
from judge.practice.lessons import Hints, ModelAnswer
from judge.report.catalogue_text import render_list, render_markdown
from judge.report.text import folded, paint, prose, table

RECENT_ATTEMPTS = MISTAKES_SHOWN = 5
DUE_SHOWN = 3
BAR_WIDTH, PATTERN_BAR_WIDTH = 30, 12


def render_hints(given: Hints, colour: bool) -> str:
    parts = [
        f"**Hint {number} of {given.total}.** {hint.strip()}"
        for number, hint in enumerate(given.hints, 1)
    ]
    if len(given.hints) == given.total:
        parts.append(f"That is the last. `judge solution {given.problem}` shows the model answer.")
    return render_markdown("\n\n".join([*parts, *given.notes]), colour)


def render_model_answer(answer: ModelAnswer, colour: bool) -> str:
    parts = [f"# {answer.title}: the model answer", f"```python\n{answer.source.strip()}\n```"]
    if lesson := answer.lesson:
        parts += [
            *("## The idea", lesson.idea),
            *("## Time and space", f"- Time: {lesson.time.strip()}\n- Space: {lesson.space}"),
            *("## Pitfalls", "\n".join(f"- {each.strip()}" for each in lesson.pitfalls)),
            *("## In an interview", lesson.interview),
        ]
        if lesson.follow_ups:
            parts += ["## Try next", ", ".join(f"`{each}`" for each in lesson.follow_ups)]
    return render_markdown("\n\n".join(part.strip() for part in parts), colour)


def render_progress(progress: CourseProgress, every_attempt: bool, set_option: str) -> str:
    total = len(progress.problems)
    solved = paint(f"{progress.solved} of {total} solved", bold=True)
    lines = [f"{_bar(progress.solved, total, BAR_WIDTH)}  {solved}"]
    begun = [each for each in progress.problems if each.status != "new"]
    if progress.patterns:
        lines += ["", *table([_mastery_row(each) for each in progress.patterns], "  ")]
        if unsolved := [each for each in begun if each.status == "tried"]:
            lines += ["", paint("Tried, but not solved yet", bold=True)]
            lines += (f"  {each.id}  {paint(f'×{each.attempts}', dim=True)}" for each in unsolved)
    elif begun:
        lines += ["", render_list(begun)]
    if progress.recurring_mistakes:
        lines += ["", paint("Mistakes that recur", bold=True)]
    for each in progress.recurring_mistakes[:MISTAKES_SHOWN]:
        where = paint(f"{each.count} times, in {', '.join(each.problems)}", dim=True)
        lines.append(f"  {paint(each.id.replace('-', ' '), 'yellow')}  {where}")
        lines += prose(each.message, "    ")
    if shown := progress.attempts if every_attempt else progress.attempts[-RECENT_ATTEMPTS:]:
        title = paint("Attempts" if every_attempt else "Latest attempts", bold=True)
        lines += ["", f"{title}  {paint('print one with judge progress --attempt N', dim=True)}"]
        lines += table([_attempt_row(each) for each in shown], "  ")
    show = f"judge show {progress.next}{set_option}"
    following = show if progress.next else "nothing: the course is done"
    if count := len(progress.due):
        named = ", ".join(progress.due[:DUE_SHOWN]) + f" and {count - DUE_SHOWN} more" * (
            count > DUE_SHOWN
        )
        lines += ["", *folded(f"{paint('Due', bold=True)}   {paint(named)}: judge review", " " * 6)]
    return "\n".join([*lines, "", f"{paint('Next', bold=True)}  {paint(following)}"])


def _bar(done: int, total: int, columns: int) -> str:
    """A start always shows, and only the end fills it."""
    filled = max(columns * done // max(total, 1), min(done, 1))
    return paint("█" * filled, "green") + paint("░" * (columns - filled), dim=True)


def _mastery_row(mastery: Mastery) -> list[str]:
    counts = {"with hints": mastery.solved - mastery.solved_without_hints, "tried": mastery.tried}
    return [
        paint(mastery.pattern),
        _bar(mastery.solved, mastery.total, PATTERN_BAR_WIDTH),
        f"{mastery.solved:>2} of {mastery.total}",
        paint(", ".join(f"{count} {noun}" for noun, count in counts.items() if count), dim=True),
    ]


def _attempt_row(attempt: PastAttempt) -> list[str]:
    when = datetime.fromisoformat(attempt.time).astimezone().strftime("%Y-%m-%d %H:%M")
    colour = "green" if attempt.verdict == "accepted" else "red"
    return [
        str(attempt.number),
        paint(when, dim=True),
        paint(attempt.problem),
        paint(attempt.verdict.replace("_", " "), colour),
        paint((attempt.mistake or "").replace("-", " ")),
    ]
