"""A problem: what there is to read on one side, and the editor over its results on the other."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from judge.grading.results import Call
from judge.practice.history import History
from judge.problem.starter import starter_of
from judge.problem.statement import statement_of
from judge.web.editor import Editor
from judge.web.frame import frame
from judge.web.judging import Judged, Judging
from judge.web.modes import mode_for
from judge.web.statement_pane import statement_pane
from judge.web.tabs import Tabs
from judge.web.toolbar import toolbar
from judge.web.widgets import box
from judge.web.workspace import Workspace


@dataclass(frozen=True)
class Pane:
    name: str
    # Beside the statement, or under the editor.
    place: Literal["reading", "console"]
    build: Callable[["ProblemPage"], object]
    # Left out where the page offers no help.
    is_help: bool = False


class ProblemPage:
    # The playback pane puts it here, for the others.
    play: Callable[[Judged, Call], Awaitable[None]]

    def __init__(self, workspace: Workspace, name: str) -> None:
        """Reads what the page needs, and builds nothing. With no file yet, work starts now."""
        problems = workspace.problems()
        self.workspace = workspace
        self.problem = problems.get(name)
        self._catalogue = problems.catalogue
        self.statement = statement_of(self.problem.spec, self._catalogue)
        self.starter = starter_of(self.problem)
        self.mode = mode_for(workspace, self.statement.id)
        self.file_name = self.mode.file_name or workspace.solutions.name_for(
            self.statement.id, problems
        )
        self._file = workspace.solutions.read(self.file_name)
        if not self._file.revision:
            History(problems.root).note_if_possible(self.statement.id, "start")

    def build(self, panes: Sequence[Pane]) -> None:
        problem, starter = self.statement.id, self.starter
        self.judging = Judging(self.workspace, problem, self.file_name)
        with frame(self.statement.title, fills_window=True):
            banner = box("banner")
            with box("problem"):
                reading = Tabs("Problem", "reading")
                _divider("columns", "vertical", "Width of the statement")
                with box("working"):
                    with box("card solution", "section", aria_label="Solution"):
                        self.editor = Editor(self.workspace, self.file_name, self._file, starter)
                        toolbar(self.editor, self.judging)
                    _divider("rows", "horizontal", "Height of the editor")
                    console = Tabs("Results", "console")
        self._tabs = {"reading": reading, "console": console}
        with reading.add("Statement"):
            statement_pane(self.statement, self._catalogue, self.mode.shows_topic)
        offered = [pane for pane in panes if self.offers_help or not pane.is_help]
        panels = [self._tabs[pane.place].add(pane.name) for pane in offered]
        for pane, panel in zip(offered, panels, strict=True):
            with panel:
                pane.build(self)
        if self.mode.banner:
            with banner:
                self.mode.banner(self)

    @property
    def offers_help(self) -> bool:
        """A kit has no hints, lesson or growth to offer."""
        return self.mode.offers_help and not self.problem.spec.kit

    def show_pane(self, name: str) -> None:
        self._tabs_with(name).show(name)

    def on_pane_shown(self, name: str, handler: Callable[[], Any]) -> None:
        """For a pane that fills itself only when it is looked at. Call it while building."""
        self._tabs_with(name).on_shown(name, handler)

    def _tabs_with(self, name: str) -> Tabs:
        return next(tabs for tabs in self._tabs.values() if name in tabs)


def _divider(between: str, orientation: str, label: str) -> None:
    """static/dividers.js moves it."""
    box(
        f"divider between-{between}",
        role="separator",
        tabindex=0,
        aria_orientation=orientation,
        aria_label=label,
    )
