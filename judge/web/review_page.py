"""The review schedule, and the strip above a problem that is due or being redone."""

import asyncio
from typing import TYPE_CHECKING

from nicegui import ui

from judge.errors import Error
from judge.practice.history import History
from judge.practice.review.redo import begin_redo
from judge.practice.review.schedule import Review, Schedule, schedule, when_due
from judge.web.frame import PAGE_SECONDS, error_page, frame, problem_address
from judge.web.judging import Judged
from judge.web.widgets import box, button, link, text
from judge.web.workspace import Workspace

if TYPE_CHECKING:
    from judge.web.problem_page import ProblemPage


def add_to(workspace: Workspace) -> None:
    @ui.page("/review", response_timeout=PAGE_SECONDS)
    async def review() -> None:
        try:
            plan = await asyncio.to_thread(schedule_of, workspace)
        except Error as error:
            return error_page("The schedule cannot be read", str(error), 500)
        with frame("Review", "/review"), box("column"):
            with box("page-heading"):
                text("Review", tag="h1")
                text(
                    "Solve each again from a fresh starter. "
                    "The better it goes, the later it returns.",
                    "muted",
                    "p",
                )
            _section(workspace, "Due today", plan.due)
            if plan.upcoming:
                _section(workspace, "Coming up", plan.upcoming)


def schedule_of(workspace: Workspace) -> Schedule:
    problems = workspace.problems()
    return schedule(problems.catalogue, History(problems.root))


def redo_button(workspace: Workspace, problem: str, label: str, classes: str = "") -> ui.element:
    def begin() -> None:
        found = workspace.problems().get(problem)
        begin_redo(found, History(found.root), workspace.folder)

    async def on_click() -> None:
        # A second click would find the first redo's file not yet recorded.
        if control.props.get("aria-busy") == "true":
            return
        control.props["aria-busy"] = "true"
        try:
            await asyncio.to_thread(begin)
        except Error as error:
            fault.text = str(error)
        else:
            ui.navigate.to(problem_address(problem))
        control.props["aria-busy"] = "false"

    control = button(label, on_click, classes)
    fault = text("", "fault bad", role="alert")
    return control


def due_banner(page: "ProblemPage") -> None:
    with box("card strip", "section", aria_label="Review"):
        text("Due for review", tag="strong")
        text("A redo starts from a fresh file, and keeps your earlier one.", "muted grows")
        redo_button(page.workspace, page.statement.id, "Redo it", "primary")


def redo_banner(page: "ProblemPage") -> None:
    with box("card strip", "section", aria_label="Review") as strip:
        text("Review", tag="strong")
        status = text("A fresh start. Your earlier solution is kept.", "muted grows", role="status")

    is_done = False

    async def show_outcome() -> None:
        plan = await asyncio.to_thread(schedule_of, page.workspace)
        every = {each.problem: each for each in (*plan.due, *plan.upcoming)}
        if (review := every.get(page.statement.id)) is None or review.redo:
            return
        status.text = f"Rated {review.rating}: {review.reason}. It is due {when_due(review)}."
        with strip:
            if plan.due:
                label = f"Next review ({len(plan.due)} left)"
                redo_button(page.workspace, plan.due[0].problem, label, "primary")
            else:
                link("All caught up", "/", "button primary")

    def on_judged(judged: Judged) -> None:
        nonlocal is_done
        is_solved = judged.report.accepted and not judged.report.is_unchecked
        if judged.action == "submit" and judged.is_final and is_solved and not is_done:
            is_done = True
            ui.timer(0, show_outcome, once=True)

    page.judging.on_judged.append(on_judged)


def _section(workspace: Workspace, title: str, reviews: tuple[Review, ...]) -> None:
    with box("card rows", "section", aria_label=title):
        text(title, tag="h2")
        if not reviews:
            with box("empty"):
                text("Nothing is due.", tag="strong")
                text("Each problem that you solve comes back here.", "muted")
                link("Find one to solve", "/")
        for each in reviews:
            _row(workspace, each)


def _row(workspace: Workspace, review: Review) -> None:
    with box("review-row"):
        with box("about"):
            link(review.title, problem_address(review.problem), "name")
            with box("muted", "p"):
                text(f"Rated {review.rating}", f"badge rated-{review.rating}")
                text(f" {review.reason.capitalize()}")
        with box("when"):
            text(f"Due {when_due(review)}", "warn" if review.days_left < 0 else "")
            estimate = "The schedule's estimate of your chance of solving it today"
            text(f"{review.recall:.0%} recall", "muted", title=estimate)
        label = "Continue" if review.redo else "Redo" if review.days_left <= 0 else "Redo early"
        classes = "primary" if review.days_left <= 0 else ""
        control = redo_button(workspace, review.problem, label, classes)
        control.props["aria-label"] = f"{label}: {review.title}"
