"""The result of the last run, with what can be done about it."""

import asyncio

from judge.errors import Error
from judge.feedback.repair.patches import patch_lines, patched
from judge.grading.results import Call, Report
from judge.report.blamed_lines import blamed_lines
from judge.report.reruns import rerun_rows
from judge.web.judging import Action, Judged
from judge.web.problem_page import ProblemPage
from judge.web.sheet import Sheet
from judge.web.widgets import text


def shown_calls(report: Report) -> list[Call]:
    """The one to look at comes first. A button names a call by its place here."""
    failed = report.failure.call if report.failure else None
    calls = [report.counterexample, failed, *(case.call for case in report.cases + report.reruns)]
    return [call for call in calls if call]


class ResultPane:
    def __init__(self, page: ProblemPage) -> None:
        self._page = page
        self._judged: Judged | None = None
        self._shows_fix = False
        # What came of a button, by the button's action and value.
        self._answers: dict[tuple[str, int], str] = {}
        self._sheet = Sheet(
            "result.html",
            line=page.editor.go_to_line,
            play=self._play,
            keep=self._keep,
            fix=self._show_fix,
            apply=self._apply_fix,
            growth=self._measure_growth,
            lesson=lambda _: page.show_pane("Lesson"),
        )
        self._sheet.element.classes("result")
        # A screen reader hears only of changes to an element that was there before.
        self._announcement = text("", "announcement", role="status")
        self._sheet.show(report=None, reason=None)
        page.judging.on_started.append(self._on_started)
        page.judging.on_judged.append(self._on_judged)
        page.judging.on_stopped.append(self._on_stopped)

    def _on_started(self, _: Action) -> None:
        self._judged, self._shows_fix, self._answers = None, False, {}
        self._sheet.element.props["aria-busy"] = "true"
        self._announcement.text = ""

    def _on_stopped(self, reason: str) -> None:
        self._sheet.element.props["aria-busy"] = "false"
        self._sheet.show(report=None, reason=reason)
        self._come_forward()

    def _come_forward(self) -> None:
        sheet = self._sheet.element
        self._page.show_pane("Result")
        sheet.client.run_javascript(f"getHtmlElement({sheet.id}).parentElement.scrollTop = 0")

    def _on_judged(self, judged: Judged) -> None:
        if self._judged is None:
            self._come_forward()
            self._announcement.text = judged.report.label
        self._judged = judged
        self._sheet.element.props["aria-busy"] = "false"
        self._draw(judged)
        lines, message = blamed_lines(judged.report)
        if lines:
            self._page.editor.mark_lines(lines, message)

    def _draw(self, judged: Judged) -> None:
        if judged is not self._judged:
            return
        report, offers_help = judged.report, self._page.offers_help
        self._sheet.show(
            report=report,
            is_final=judged.is_final,
            calls=shown_calls(report),
            reruns=rerun_rows(report),
            offers_help=offers_help,
            blamed=blamed_lines(report)[0],
            patch=list(patch_lines(report.repair.patch)) if report.repair else [],
            shows_fix=self._shows_fix,
            answers=self._answers,
        )

    async def _play(self, place: int) -> None:
        if judged := self._judged:
            await self._page.play(judged, shown_calls(judged.report)[place])

    async def _keep(self, place: int) -> None:
        if judged := self._judged:
            answers, args = self._answers, shown_calls(judged.report)[place].args
            try:
                notes = await asyncio.to_thread(judged.attempt.keep, args, "This case")
            except Error as error:
                notes = (str(error),)
            answers["keep", place] = " ".join(notes)
            self._draw(judged)

    async def _show_fix(self, _: int) -> None:
        if (judged := self._judged) and judged.report.repair and not self._shows_fix:
            self._shows_fix = True
            await asyncio.to_thread(judged.attempt.note_fix_seen)
            self._draw(judged)

    async def _apply_fix(self, _: int) -> None:
        if (judged := self._judged) and (repair := judged.report.repair) and self._shows_fix:
            answer = "Your code has changed since it was judged, so make this change yourself."
            if await self._page.editor.text() == judged.text:
                self._page.editor.replace_text(patched(judged.text, repair.patch))
                answer = "It is in the editor. Undo takes it back."
            self._answers["apply", 0] = answer
            self._draw(judged)

    async def _measure_growth(self, _: int) -> None:
        """As a run, since it is no new attempt."""
        if judged := self._judged:
            seed = judged.report.seed
            await self._page.judging.start(
                "run", judged.text, lambda attempt: attempt.submit(seed, growth=True)
            )
