"""The first page: what to do today, mastery by pattern, and every problem."""

import asyncio
from typing import NamedTuple

from fastapi import Request
from nicegui import ui

from judge.errors import Error
from judge.practice.course import CourseProgress, Standing, course_progress, standings
from judge.practice.history import History
from judge.practice.interview.state import running_interview
from judge.practice.review.schedule import Schedule, schedule, when_due
from judge.problem.problem_set import ProblemSet
from judge.storage.database import DatabaseUnusable
from judge.web.frame import PAGE_SECONDS, error_page, frame, problem_address
from judge.web.problem_list import problem_list
from judge.web.review_page import redo_button
from judge.web.templating import rendered
from judge.web.widgets import box, link, markup, text
from judge.web.workspace import Workspace

DUE_SHOWN = 3


class Today(NamedTuple):
    progress: CourseProgress
    schedule: Schedule
    is_in_interview: bool


def add_to(workspace: Workspace) -> None:
    @ui.page("/", response_timeout=PAGE_SECONDS)
    async def home(request: Request) -> None:
        try:
            problems, listed, today = await asyncio.to_thread(_read, workspace)
        except Error as error:
            return error_page("The problems cannot be listed", str(error), 500)
        with frame("Problems", "/"):
            if isinstance(today, str):
                text(today, "card warn", "p", role="alert")
            else:
                with box("today"):
                    _due(workspace, today.schedule)
                    _next(today.progress)
                    _interview(today.is_in_interview)
            with box("home"):
                problem_list(listed, problems.catalogue, request.query_params)
                if isinstance(today, Today):
                    markup(rendered("mastery.html", progress=today.progress), "mastery")


def _read(workspace: Workspace) -> tuple[ProblemSet, list[Standing], Today | str]:
    """A history that cannot be read gives its error, and leaves the problems open."""
    problems = workspace.problems()
    listed, history = standings(problems), History(problems.root)
    try:
        progress, plan = (
            course_progress(problems, None, None),
            schedule(problems.catalogue, history),
        )
    except DatabaseUnusable as error:
        return problems, listed, str(error)
    return problems, listed, Today(progress, plan, running_interview(history) is not None)


def _due(workspace: Workspace, plan: Schedule) -> None:
    with box("card", "section", aria_label="Due today"):
        text("Due today", tag="h2")
        if count := len(plan.due):
            text(f"{count} to review", "headline", "p")
            named = ", ".join(each.title for each in plan.due[:DUE_SHOWN])
            text(named + f" and {count - DUE_SHOWN} more" * (count > DUE_SHOWN), "muted", "p")
        elif plan.upcoming:
            text("All caught up", "headline", "p")
            first = plan.upcoming[0]
            text(f"{first.title} comes back {when_due(first)}.", "muted", "p")
        else:
            text("Nothing yet", "headline", "p")
            text("A problem that you solve comes back before you forget it.", "muted", "p")
        with box("actions"):
            if plan.due:
                redo_button(workspace, plan.due[0].problem, "Start reviewing", "primary")
            if plan.due or plan.upcoming:
                link("See all", "/review", "button")


def _next(progress: CourseProgress) -> None:
    following = next((each for each in progress.problems if each.id == progress.next), None)
    with box("card", "section", aria_label="Try next"):
        text("Try next", tag="h2")
        if following is None:
            text("Nothing is left to solve", "headline", "p")
            text("Reviews and interviews keep it fresh.", "muted", "p")
            return
        text(following.title, "headline", "p")
        with box("muted", "p"):
            text(following.difficulty.capitalize(), following.difficulty)
            text(f" · {following.pattern}" if following.pattern else "")
        with box("actions"):
            label = "Continue" if following.status == "tried" else "Start solving"
            link(label, problem_address(following.id), "button" + " primary" * (not progress.due))


def _interview(is_running: bool) -> None:
    with box("card", "section", aria_label="Mock interview"):
        text("Mock interview", tag="h2")
        text("The clock is running" if is_running else "Against the clock", "headline", "p")
        text("No topics or hints, then a debrief.", "muted", "p")
        with box("actions"):
            label = "Back to the interview" if is_running else "Set one up"
            link(label, "/interview", "button" + " primary" * is_running)
