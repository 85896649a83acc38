"""How much of a problem its page shows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from judge.web.workspace import Workspace

if TYPE_CHECKING:
    from judge.web.problem_page import ProblemPage


@dataclass(frozen=True)
class Mode:
    # The pattern, the topics and the difficulty.
    shows_topic: bool = True
    # Hints, the lesson and fixes. Without it, panes marked `is_help` are not built, and each of
    # the others must hold back what it has.
    offers_help: bool = True
    # Builds a strip above the problem, such as an interview's clock. It is called last, so it may
    # use the page's editor and listen to its judging.
    banner: Callable[["ProblemPage"], None] | None = None


def mode_for(workspace: Workspace, problem: str) -> Mode:
    """Asked whenever a problem's page is opened, by whatever link."""
    return Mode()
