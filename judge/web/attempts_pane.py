"""Earlier attempts at the problem, to read, compare and restore."""

import asyncio
import itertools

from nicegui import background_tasks

from judge.errors import Error
from judge.grading.results import Verdict
from judge.practice.earlier_attempts import compared, set_aside
from judge.practice.history import History, PastAttempt
from judge.practice.interview.withholding import visible_attempt, visible_attempts
from judge.web.judging import Judged
from judge.web.problem_page import ProblemPage
from judge.web.sheet import Sheet

NAME = "Attempts"
ATTEMPTS_AT_A_TIME = 20
# What an attempt is compared with.
NOTHING, EDITOR, PREVIOUS = range(3)


class AttemptsPane:
    def __init__(self, page: ProblemPage) -> None:
        self._page, self._history = page, History(page.problem.root)
        self._chosen, self._against, self._count = 0, EDITOR, ATTEMPTS_AT_A_TIME
        # As the editor had it when it was last compared. None until the pane is looked at.
        self._text: str | None = None
        self._turn = asyncio.Lock()
        self._sheet = Sheet(
            "attempts.html",
            choose=self._choose,
            against=self._compare,
            restore=self._restore,
            more=self._more,
        )
        page.on_pane_shown(NAME, lambda: self._refresh())
        page.judging.on_judged.append(self._on_judged)

    def _on_judged(self, judged: Judged) -> None:
        if self._text is not None and judged.action == "submit" and judged.is_final:
            background_tasks.create(self._refresh(text=judged.text))

    async def _choose(self, number: int) -> None:
        self._chosen = 0 if number == self._chosen else number
        await self._refresh()

    async def _compare(self, against: int) -> None:
        self._against = against
        await self._refresh()

    async def _more(self, _: int) -> None:
        self._count += ATTEMPTS_AT_A_TIME
        await self._refresh()

    async def _restore(self, number: int) -> None:
        page = self._page
        text = await page.editor.text()

        def prepare() -> tuple[str, str | None]:
            earlier = (self._source(each.number) for each in self._attempts())
            kept_anyway = itertools.chain([page.starter], earlier)
            copy = set_aside(page.workspace.solutions, page.file_name, text, kept_anyway)
            return self._source(number), copy

        try:
            source, copy = await asyncio.to_thread(prepare)
        except Error as error:
            await self._refresh(f"Nothing was restored. {error}", text)
            return
        page.editor.replace_text(source)
        kept = f"What was there is kept in {copy}." if copy else "Undo brings back what was there."
        await self._refresh(f"It is in the editor. {kept}", source)

    async def _refresh(self, note: str | None = None, text: str | None = None) -> None:
        async with self._turn:
            self._text = text = await self._page.editor.text() if text is None else text
            try:
                values = await asyncio.to_thread(self._read, text)
            except Error as error:
                values = {"attempts": None, "failure": str(error)}
            self._sheet.show(note=note, **values)

    def _attempts(self) -> list[PastAttempt]:
        """Newest first."""
        problem = self._page.problem.spec.id
        return [each for each in visible_attempts(self._history)[::-1] if each.problem == problem]

    def _source(self, number: int) -> str:
        return visible_attempt(self._history, number).source or ""

    def _read(self, text: str) -> dict[str, object]:
        attempts = self._attempts()
        values: dict[str, object] = {
            "attempts": attempts[: self._count],
            "total": len(attempts),
            "labels": {each.value: each.label for each in Verdict},
            "chosen": None,
        }
        numbers = [each.number for each in attempts]
        if self._chosen not in numbers:
            return values
        chosen = visible_attempt(self._history, self._chosen)
        previous = numbers[numbers.index(self._chosen) + 1 :][:1]
        against = NOTHING if self._against == PREVIOUS and not previous else self._against
        new = old = chosen.source or ""
        if against != NOTHING:
            old = text if against == EDITOR else self._source(previous[0])
        views = {NOTHING: "Code", EDITOR: "Against the editor"}
        views |= {PREVIOUS: "Against the one before"} if previous else {}
        return values | {
            "chosen": chosen,
            "views": views,
            "against": against,
            "is_compared": against != NOTHING,
            "other": "the editor" if against == EDITOR else "the attempt before",
            "old": old,
            "new": new,
            "lines": compared(old, new),
        }
