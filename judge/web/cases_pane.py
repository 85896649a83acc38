"""The learner's own cases: those in the box, which Run takes, and those that are kept."""

import asyncio
from collections.abc import Callable

from nicegui.events import GenericEventArguments

from judge.errors import Error, InputError
from judge.grading.pasted.writing import as_pasted
from judge.grading.results import Report
from judge.practice import kept_cases
from judge.practice.attempt import Attempt
from judge.web.problem_page import ProblemPage
from judge.web.sheet import Sheet

NAME, PLACE = "Cases", "Your cases"
# A much longer message would close the page's socket.
MAX_CHARACTERS = 150_000


class CasesPane:
    def __init__(self, page: ProblemPage) -> None:
        self._page = page
        # None if there is too much to send.
        self._typed: str | None = ""
        spec = page.problem.spec
        form = Sheet("cases.html", run=lambda _: page.editor.ask_for("run"), keep=self._keep)
        form.element.on("typed", self._on_typed, js_handler="(event) => emit([event.detail])")
        form.show(
            example=as_pasted(spec.examples[0].args, spec.signature),
            draft=f"cases {page.workspace.id} {spec.id}",
            most=MAX_CHARACTERS,
        )
        self._kept = Sheet("kept_cases.html", remove=self._remove)
        page.judging.run = self._run
        page.on_pane_shown(NAME, lambda: self._refresh())

    def _on_typed(self, event: GenericEventArguments) -> None:
        (self._typed,) = event.args

    def _text(self) -> str:
        if self._typed is None:
            raise InputError(
                f"{PLACE} have over {MAX_CHARACTERS:,} characters. "
                "Put them in a file, for `judge run --cases`."
            )
        return self._typed

    def _run(self, attempt: Attempt) -> Report:
        text = self._text()
        return attempt.run(text if text.strip() else None, place=PLACE)

    async def _keep(self, _: int) -> None:
        page = self._page
        source = await page.editor.text()

        def keep() -> tuple[str, ...]:
            if not (text := self._text()).strip():
                raise InputError("Paste a case into the box first.")
            with page.workspace.engine.context(page.problem) as context:
                return kept_cases.keep(context, text, source, PLACE)

        await self._refresh(keep)

    async def _remove(self, number: int) -> None:
        def remove() -> tuple[str, ...]:
            kept_cases.remove(self._page.problem, number)
            return (f"Removed case {number}.",)

        await self._refresh(remove)

    async def _refresh(self, change: Callable[[], tuple[str, ...]] = tuple) -> None:
        notes, failure, cases = tuple[str, ...](), None, tuple[kept_cases.Kept, ...]()
        try:
            notes = await asyncio.to_thread(change)
        except Error as error:
            failure = str(error)
        try:
            cases = (await asyncio.to_thread(kept_cases.kept_cases, self._page.problem)).cases
        except Error as error:
            failure = str(error)
        self._kept.show(cases=cases, notes=notes, failure=failure)
