"""Setting up a mock interview, and the debriefs. The interview itself is on its problems' pages."""

import asyncio
from datetime import datetime

from fastapi import Response
from fastapi.responses import RedirectResponse
from nicegui import ui

from judge.errors import Error, InputError
from judge.practice.interview.interviewer import USUAL_LENGTH, Interview
from judge.problem.kit import is_kit
from judge.web.forms import form
from judge.web.frame import PAGE_SECONDS, error_page, frame, problem_address
from judge.web.templating import rendered
from judge.web.widgets import box, link, markup, text
from judge.web.workspace import Workspace

LENGTHS = {20: "A warm-up", 30: "A phone screen", USUAL_LENGTH: "A full round", 60: "A long round"}


def add_to(workspace: Workspace) -> None:
    @ui.page("/interview", response_timeout=PAGE_SECONDS)
    async def interview() -> Response | None:
        try:
            state, finished = await asyncio.to_thread(_read, workspace)
        except Error as error:
            error_page("The interview cannot be opened", str(error), 500)
            return None
        if state:
            number = len(finished) + 1
            address = problem_address(state.problem.id) if state.problem else f"/interview/{number}"
            return RedirectResponse(address)
        with frame("Mock interview", "/interview"), box("column"):
            _set_up(workspace)
            if finished:
                dated = [(each, _day(each)) for each in finished]
                markup(rendered("past_interviews.html", interviews=dated))
        return None

    @ui.page("/interview/{number}", response_timeout=PAGE_SECONDS)
    async def debrief(number: str) -> None:
        with frame("Debrief", "/interview"):
            column = box("column")
        with column:
            text("Preparing the debrief…", "card muted", "p", role="status")

        async def fill() -> None:
            try:
                state = await asyncio.to_thread(_debriefed, workspace, number)
            except Error as error:
                with column.clear(), box("card error-page"):
                    text(str(error), tag="p", role="alert")
                    link("Back to interviews", "/interview")
            else:
                with column.clear():
                    markup(rendered("debrief.html", interview=state, day=_day(state)), "debrief")

        # Measuring growth takes seconds, so the page does not wait for it.
        ui.timer(0, fill, once=True)


def _read(workspace: Workspace) -> tuple[Interview | None, list[Interview]]:
    interviewer = workspace.interviewer()
    return interviewer.look() if interviewer.is_open() else None, interviewer.finished()


def _debriefed(workspace: Workspace, number: str) -> Interview:
    interviewer = workspace.interviewer()
    if interviewer.is_open():
        interviewer.debrief(workspace.engine)
    numbered = {str(place): each for place, each in enumerate(interviewer.finished(), 1)}
    if number not in numbered:
        raise InputError(f"There is no interview {number}.")
    return numbered[number]


def _set_up(workspace: Workspace) -> None:
    async def begin(fields: dict[str, str]) -> None:
        minutes = {str(each): each for each in LENGTHS}.get(fields.get("minutes", ""), USUAL_LENGTH)
        try:
            await asyncio.to_thread(lambda: workspace.interviewer().begin(minutes))
        except Error as error:
            fault.text = str(error)
        else:
            ui.navigate.to("/interview")

    in_kit = workspace.problem_set is not None and is_kit(workspace.problem_set)
    page = rendered("interview_setup.html", lengths=LENGTHS, usual=USUAL_LENGTH, in_kit=in_kit)
    form(page, begin)
    fault = text("", "fault bad", "p", role="alert")


def _day(interview: Interview) -> str:
    started = datetime.fromisoformat(interview.started).astimezone()
    return f"{started.day} {started:%B %Y, %H:%M}"
