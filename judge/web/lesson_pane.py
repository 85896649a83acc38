"""The model answer and its lesson. It asks first if they would spoil the problem."""

import asyncio

from judge.api.practising import spoiler_warning
from judge.errors import Error
from judge.practice.history import History
from judge.practice.lessons import model_answer
from judge.web.frame import problem_address
from judge.web.judging import Judged
from judge.web.problem_page import ProblemPage
from judge.web.sheet import Sheet

NAME = "Lesson"


class LessonPane:
    def __init__(self, page: ProblemPage) -> None:
        self._page = page
        self._is_asking = self._is_open = False
        self._sheet = Sheet(
            "lesson.html",
            show=lambda _: self._open(is_sure=True),
            hints=lambda _: page.show_pane("Hints"),
        )
        page.on_pane_shown(NAME, lambda: self._open(is_sure=False))
        page.judging.on_judged.append(self._on_judged)

    def _on_judged(self, judged: Judged) -> None:
        if self._is_asking and judged.action == "submit" and judged.report.accepted:
            self._sheet.show(answer=None, warning=None, failure=None)

    async def _open(self, is_sure: bool) -> None:
        if self._is_open:
            return
        try:
            values = await asyncio.to_thread(self._read, is_sure)
        except Error as error:
            values = {"answer": None, "warning": None, "failure": str(error)}
        self._is_open, self._is_asking = bool(values["answer"]), bool(values["warning"])
        self._sheet.show(**values)

    def _read(self, is_sure: bool) -> dict[str, object]:
        workspace, problem = self._page.workspace, self._page.problem
        if not is_sure and (warning := spoiler_warning(problem.spec.id, workspace.problem_set)):
            return {
                "answer": None,
                "warning": warning.replace(problem.spec.id, problem.spec.title),
                "failure": None,
            }
        answer = model_answer(problem, History(problem.root))
        titles = {each.id: each.title for each in workspace.problems().catalogue.listings}
        following = answer.lesson.follow_ups if answer.lesson else ()
        links = [(titles[each], problem_address(each)) for each in following if each in titles]
        return {"answer": answer, "warning": None, "follow_ups": links}
