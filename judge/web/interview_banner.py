"""The strip above an interview's problem: the clock, the way on, and the complexity question."""

import asyncio
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from nicegui import ui

from judge.errors import Error
from judge.practice.interview.complexity import is_readable
from judge.practice.interview.interviewer import MAX_ANSWER, Interview, Interviewer
from judge.web.forms import form
from judge.web.judging import Judged
from judge.web.templating import rendered
from judge.web.widgets import box, button, link, text

if TYPE_CHECKING:
    from judge.web.problem_page import ProblemPage

# A terminal may move the interview on, and nothing tells the page of that.
LOOK_SECONDS = 2.0


class InterviewBanner:
    def __init__(self, state: Interview, page: "ProblemPage") -> None:
        self._workspace, self._state = page.workspace, state
        self._doubted: tuple[str, ...] = ()
        self._is_leaving = False
        self._in_kit = page.problem.spec.kit is not None
        with box("card strip interview-strip", "section", aria_label="Interview"):
            _clock(state.seconds_left)
            text(f"Problem {state.question} of {state.questions}", tag="strong")
            self._status = text("", "muted grows", role="status")
            self._controls = box("actions")
            self._question = box("question")
            self._fault = text("", "fault bad", role="alert")
        self._show(state)
        self._timer = ui.timer(LOOK_SECONDS, self._look, immediate=False)
        page.judging.on_judged.append(self._on_judged)

    def _on_judged(self, judged: Judged) -> None:
        if judged.action == "submit" and judged.is_final and judged.report.accepted:
            ui.timer(0, self._look, once=True)

    async def _look(self) -> None:
        try:
            state = await asyncio.to_thread(lambda: self._workspace.interviewer().look())
        except Error as error:
            self._fault.text = str(error)
            return
        if self._is_leaving:
            return
        if (state.started, state.question) != (self._state.started, self._state.question):
            self._show_end(state)
        elif state.stage != self._state.stage:
            self._show(state)

    def _show(self, state: Interview) -> None:
        self._state = state
        if state.stage == "coding":
            withheld = "" if self._in_kit else " Hints and fixes are withheld."
            self._status.text = f"Think aloud.{withheld}"
            self._show_controls()
            return
        self._status.text = "Accepted. What is its complexity?"
        self._controls.clear()
        is_last = state.question == state.questions or not state.seconds_left
        with self._question:
            form(rendered("complexity.html", is_last=is_last, longest=MAX_ANSWER), self._answer)
        ui.run_javascript("focusWhenShown('.interview-strip input')")

    def _show_controls(self) -> None:
        question = self._state.question
        with self._controls.clear():
            if question != self._state.questions:
                button("Skip", lambda: self._confirm("Skip it", lambda each: each.skip(question)))
            button("End interview", lambda: self._confirm("End it now", Interviewer.end))

    def _confirm(self, label: str, step: Callable[[Interviewer], Interview]) -> None:
        """Neither can be undone."""

        def keep_going() -> None:
            self._show_controls()
            ui.run_javascript("focusWhenShown('.interview-strip button:not(.sure)')")

        with self._controls.clear():
            button(label, lambda: self._take(step), "sure bad")
            button("Keep going", keep_going, "sure stay")
        ui.run_javascript("focusWhenShown('.interview-strip .stay')")

    def _show_end(self, state: Interview) -> None:
        """The page stays, since the learner may be in the middle of a line."""
        self._timer.deactivate()
        self._question.clear()
        is_over = state.stage == "over"
        ended = "The interview has ended." if state.seconds_left else "Time is up."
        self._status.text = ended if is_over else "The interview has moved on."
        with self._controls.clear():
            link("See the debrief" if is_over else "Go on", "/interview", "button primary")

    async def _answer(self, fields: dict[str, str]) -> None:
        stated = fields.get("time", ""), fields.get("space", "")
        unread = [each for each in stated if each.strip() and not is_readable(each)]
        if unread and stated != self._doubted:
            self._doubted = stated
            advice = "Write it like O(n log n), or send it again as it is."
            self._fault.text = f"“{unread[0]}” cannot be read. {advice}"
        else:
            await self._take(lambda each: each.answer(*stated, self._state.question))

    async def _take(self, step: Callable[[Interviewer], Interview]) -> None:
        if self._is_leaving:
            return
        self._is_leaving = True
        try:
            await asyncio.to_thread(lambda: step(self._workspace.interviewer()))
        except Error as error:
            self._fault.text, self._is_leaving = str(error), False
        else:
            ui.navigate.to("/interview")


def elsewhere_banner(seconds_left: int, page: "ProblemPage") -> None:
    """Above any other problem."""
    withheld = "" if page.problem.spec.kit else ", so hints, lessons and fixes are withheld"
    with box("card strip", "section", aria_label="Interview"):
        _clock(seconds_left)
        text(f"An interview is running{withheld}.", "muted grows")
        link("Back to the interview", "/interview", "button primary")


def _clock(seconds_left: int) -> None:
    """static/interview.js keeps it going, even without a connection."""
    ends = round((time.time() + seconds_left) * 1000)
    box("clock", "span", role="timer", aria_label="Time left", data_ends=ends)
