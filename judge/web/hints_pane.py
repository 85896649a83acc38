"""The hints, one at a time."""

import asyncio

from judge.errors import Error
from judge.practice.history import History
from judge.practice.lessons import hints_given, next_hint
from judge.web.problem_page import ProblemPage
from judge.web.sheet import Sheet

NAME = "Hints"


class HintsPane:
    def __init__(self, page: ProblemPage) -> None:
        self._problem, self._history = page.problem, History(page.problem.root)
        self._given = 0
        self._sheet = Sheet(
            "hints.html", hint=self._give, lesson=lambda _: page.show_pane("Lesson")
        )
        page.on_pane_shown(NAME, self._refresh)

    async def _refresh(self) -> None:
        try:
            self._given = await asyncio.to_thread(hints_given, self._problem.spec.id, self._history)
        except Error as error:
            self._draw((str(error),))
        else:
            self._draw(())

    async def _give(self, number: int) -> None:
        """By its number, so that a double click gives just one."""
        try:
            given = await asyncio.to_thread(next_hint, self._problem, self._history, number)
        except Error as error:
            self._draw((str(error),))
        else:
            self._given = len(given.hints)
            self._draw(given.notes)

    def _draw(self, notes: tuple[str, ...]) -> None:
        hints = self._problem.spec.hints
        self._sheet.show(hints=hints[: self._given], total=len(hints), notes=notes)
