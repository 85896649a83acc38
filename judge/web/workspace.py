"""What all pages share."""

from pathlib import Path

from judge.engine import Engine
from judge.practice.interview.interviewer import Interviewer
from judge.practice.solution_folder import SolutionFolder
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import digest


class Workspace:
    def __init__(self, folder: Path, problem_set: Path | None, engine: Engine) -> None:
        self.solutions = SolutionFolder(folder)
        self.folder = self.solutions.path
        # As the API takes it: None for the bundled set.
        self.problem_set = problem_set
        self.engine = engine
        # Tells this folder's tabs and drafts from those of another that was served on the port.
        self.id = digest("workspace", bytes(self.folder))[:16]

    def interviewer(self) -> Interviewer:
        return Interviewer(self.problems(), self.folder, confined=True)

    def problems(self) -> ProblemSet:
        """As the set is now."""
        return ProblemSet(self.problem_set, self.engine.sandbox.cache)
