"""What a student may be told at each feedback level. Every face for students goes through this."""

from msgspec.structs import replace

from judge.classroom.records import Feedback, FeedbackLevel, Judged, QuotedLine
from judge.submission.reading import Submission


def at_level(judged: Judged, submission: Submission, level: FeedbackLevel) -> Judged:
    """For the instructor. A stored repair counts only at `line`, so history changes no output."""
    if level != "line":
        return replace(judged, repair=None, repair_sought=False, diagnosis_refuted=False)
    if not judged.repair:
        return judged
    feedback = replace(
        judged.feedback,
        lines=tuple(QuotedLine(each, submission.line(each).code) for each in judged.repair.lines),
        diagnosis=None if judged.diagnosis_refuted else judged.feedback.diagnosis,
    )
    # Equal files share a result, which may have been found under another's name.
    hunks = judged.repair.patch[judged.repair.patch.index("\n@@ ") :]
    patch = f"--- {submission.name}\n+++ {submission.name}{hunks}"
    return replace(judged, feedback=feedback, repair=replace(judged.repair, patch=patch))


def as_told(judged: Judged, level: FeedbackLevel) -> Judged:
    """Made afresh from what is allowed, so that a new field stays with the instructor."""
    return Judged(
        verdict=judged.verdict,
        score=judged.score,
        groups=() if level == "score" else judged.groups,
        feedback=judged.feedback if shows_inputs(level) else Feedback(),
        is_constant=judged.is_constant,
        message="",
    )


def shows_inputs(level: FeedbackLevel) -> bool:
    return level in ("full", "line")
