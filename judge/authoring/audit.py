"""What the checks of one problem share."""

import ast
import functools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from judge.authoring.findings import Finding, Severity, Strength
from judge.authoring.parallel import map_in_threads
from judge.errors import JudgeError
from judge.grading.cases import Case
from judge.grading.examiner import Examiner
from judge.grading.judgement import Progress
from judge.problem.spec import EXAMPLES_GROUP, Group
from judge.problem.yaml_nodes import parse_yaml

Item = TypeVar("Item")
Result = TypeVar("Result")


class CannotRun(Exception):
    """A check depends on something that another check reports as broken."""


class Audit:
    def __init__(self, examiner: Examiner, seed: int, progress: Progress) -> None:
        self.examiner, self.seed = examiner, seed
        self.problem, self.spec, self.host = examiner.problem, examiner.spec, examiner.host
        self.folder = self.problem.folder
        self.strength: Strength | None = None
        self._progress = progress
        self._nodes = parse_yaml(self.problem.spec_path, self.problem.spec_path.read_bytes())

    def progress(self, status: str) -> None:
        self._progress(f"{self.spec.id}: {status}")

    def all_cases(self) -> list[tuple[Group, list[Case]]]:
        if self._cases is None:
            raise CannotRun("its cases cannot be built")
        return self._cases

    def in_parallel(
        self, work: Callable[[Item], Result], items: list[Item], noun: str
    ) -> Iterator[Result]:
        self.progress(f"{noun} 0 of {len(items)}")
        for done, result in enumerate(map_in_threads(work, items), 1):
            self.progress(f"{noun} {done} of {len(items)}")
            yield result

    def in_spec(
        self, path: Iterable[str | int], cause: str, severity: Severity = "error"
    ) -> Finding:
        return Finding(severity, str(self.problem.spec_path), self._nodes.line_of(*path), cause)

    def in_code(self, file: Path, function: str | None, cause: str) -> Finding:
        return Finding("error", str(file), _line_of_function(file, function), cause)

    def path_of(self, group: Group, position: int | None = None) -> tuple[str | int, ...]:
        """Where a group, or one of its written cases, stands in the spec."""
        place = () if position is None else (position,)
        if group.name == EXAMPLES_GROUP:
            return ("examples", *place)
        index = [each.name for each in self.spec.groups].index(group.name)
        return ("groups", index, *(("cases", *place) if place else ()))

    @functools.cached_property
    def _cases(self) -> list[tuple[Group, list[Case]]] | None:
        try:
            suite = self.examiner.suite
            return [(group, suite.cases(group, self.seed)) for group in self.spec.all_groups]
        except JudgeError:
            return None


def syntax_of(file: Path) -> ast.Module:
    """Empty if the file is missing or broken, which other checks report."""
    try:
        return ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError):
        return ast.Module([], [])


def _line_of_function(file: Path, name: str | None) -> int:
    functions = (node for node in ast.walk(syntax_of(file)) if isinstance(node, ast.FunctionDef))
    return next((node.lineno for node in functions if node.name == name), 1)
