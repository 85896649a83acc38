"""Every page, by its address."""

import asyncio

from nicegui import ui

from judge.errors import Error
from judge.web import home_page
from judge.web.frame import error_page
from judge.web.panes import PANES
from judge.web.problem_page import ProblemPage
from judge.web.workspace import Workspace

# Finding a solution among hundreds of files may take longer than NiceGUI's 3 s.
PAGE_SECONDS = 60


def add_to(workspace: Workspace) -> None:
    home_page.add_to(workspace)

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
