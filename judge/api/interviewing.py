"""Mock interviews."""

from pathlib import Path
from typing import Literal

from judge.api.catalogue import open_set
from judge.api.judging import StrPath, start_engine
from judge.errors import InputError
from judge.practice.interview.interviewer import USUAL_LENGTH, Interview, Interviewer


def interview(
    action: Literal["go", "answer", "skip", "end", "debrief"] = "go",
    *,
    minutes: int = USUAL_LENGTH,
    time: str = "",
    space: str = "",
    folder: StrPath = ".",
    problem_set: StrPath | None = None,
) -> Interview:
    """Take one step of a mock interview, and say where it stands. Solutions go through `submit`.

    "go" begins one of `minutes`, unless one is open. "answer" states the `time` and `space`
    complexity of an accepted solution. Once it is over, the result has a debrief.
    """
    interviewer = Interviewer(open_set(problem_set), Path(folder))
    steps = {
        "go": lambda: interviewer.begin(minutes),
        "answer": lambda: interviewer.answer(time, space),
        "skip": interviewer.skip,
        "end": interviewer.end,
        "debrief": interviewer.last_finished,
    }
    if action not in steps:
        raise InputError(f"There is no action {action!r}. Choose from: {', '.join(steps)}.")
    state = steps[action]()
    if state.stage != "over" or state.debrief:
        return state
    with start_engine() as engine:
        return interviewer.debrief(engine)
