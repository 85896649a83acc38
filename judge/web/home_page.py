"""The first page."""

from nicegui import ui

from judge.web.frame import frame, problem_address
from judge.web.widgets import link
from judge.web.workspace import Workspace


def add_to(workspace: Workspace) -> None:
    @ui.page("/")
    def home() -> None:
        with frame("Problems", "/"):
            for each in workspace.problems().catalogue.listings:
                link(each.title, problem_address(each.id))
