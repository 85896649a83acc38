"""How much of a problem its page shows."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from judge.practice.history import History
from judge.practice.interview.withholding import hidden_problems
from judge.practice.review.redo import redo_under_way
from judge.storage.database import DatabaseUnusable
from judge.web.interview_banner import InterviewBanner, elsewhere_banner
from judge.web.review_page import due_banner, redo_banner, schedule_of
from judge.web.workspace import Workspace

if TYPE_CHECKING:
    from judge.web.problem_page import ProblemPage


@dataclass(frozen=True)
class Mode:
    # The pattern, the topics and the difficulty.
    shows_topic: bool = True
    # Hints, the lesson and fixes. Without it, panes marked `is_help` are not built, and each of
    # the others must hold back what it has.
    offers_help: bool = True
    # Builds a strip above the problem, such as an interview's clock. It is called last, so it may
    # use the page's editor and listen to its judging.
    banner: Callable[["ProblemPage"], object] | None = None
    # In place of the problem's usual file.
    file_name: str | None = None


def mode_for(workspace: Workspace, problem: str) -> Mode:
    """Asked whenever a problem's page is opened, by whatever link."""
    try:
        return _in_interview(workspace, problem) or _in_review(workspace, problem) or Mode()
    except DatabaseUnusable:
        return Mode()


def _in_interview(workspace: Workspace, problem: str) -> Mode | None:
    interviewer, history = workspace.interviewer(), History(workspace.problems().root)
    if not interviewer.is_open() or (state := interviewer.look()).problem is None:
        return None
    if state.problem.id == problem and state.file:
        return Mode(False, False, functools.partial(InterviewBanner, state), Path(state.file).name)
    if not state.seconds_left:
        return None
    banner = functools.partial(elsewhere_banner, state.seconds_left)
    return Mode(problem not in hidden_problems(history), False, banner)


def _in_review(workspace: Workspace, problem: str) -> Mode | None:
    history = History(workspace.problems().root)
    if file := redo_under_way(problem, history, workspace.folder):
        return Mode(banner=redo_banner, file_name=file.name)
    is_due = any(each.problem == problem for each in schedule_of(workspace).due)
    return Mode(banner=due_banner) if is_due else None
