"""Every page, by its address."""

import asyncio

from nicegui import ui

from judge.errors import Error
from judge.web import home_page, interview_page, review_page
from judge.web.frame import PAGE_SECONDS, error_page
from judge.web.panes import PANES
from judge.web.problem_page import ProblemPage
from judge.web.workspace import Workspace


def add_to(workspace: Workspace) -> None:
    for each in home_page, review_page, interview_page:
        each.add_to(workspace)

    @ui.page("/problems/{name}", response_timeout=PAGE_SECONDS)
    async def problem(name: str) -> None:
        try:
            page = await asyncio.to_thread(ProblemPage, workspace, name)
        except Error as error:
            error_page("This problem cannot be opened", str(error), 404)
        else:
            page.build(PANES)


def not_found() -> None:
    error_page("There is no such page", "Check its address.", 404)
