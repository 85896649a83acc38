"""What the checks of one problem share."""

import ast
import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from judge.authoring.findings import Finding, Severity, Strength
from judge.engine import Engine, Request, Result
from judge.errors import JudgeError, LocatedError
from judge.feedback.options import NO_FEEDBACK, FeedbackSteps
from judge.grading.cases import Case
from judge.grading.events import Progress
from judge.grading.plan import Plan
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Report
from judge.problem.display.python_text import call_text
from judge.problem.model import Args
from judge.problem.process import File, ProblemCodeError
from judge.problem.spec import EXAMPLES_GROUP, Group
from judge.problem.yaml_nodes import parse_yaml
from judge.submission.reading import Submission

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class CannotRun(Exception):
    """A check depends on something that another check reports as broken."""


class Audit:
    def __init__(
        self, engine: Engine, context: ProblemContext, seed: int, progress: Progress
    ) -> None:
        self._engine, self.context, self.seed = engine, context, seed
        self.problem, self.spec, self.process = context.problem, context.spec, context.process
        self.folder = self.problem.folder
        self.strength: Strength | None = None
        # Of the model on all cases, once a check has seen it accepted.
        self.model_report: Report | None = None
        self._progress = progress
        self._nodes = parse_yaml(self.problem.spec_path, self.problem.spec_path.read_bytes())

    def progress(self, status: str) -> None:
        self._progress(f"{self.spec.id}: {status}")

    def all_cases(self) -> list[tuple[Group, list[Case]]]:
        if self._cases is None:
            raise CannotRun("its cases cannot be built")
        return self._cases

    def of_generator(self, group: Group, cases: list[Case]) -> list[Case]:
        """Those of a group's cases that its own generator made. They come last."""
        if not group.generator:
            return []
        if not group.is_derived:
            return cases[len(self.context.suite.written(group)) :]
        count = sum(map(len, self.context.suite.from_generator(group, self.seed)))
        return cases[max(0, len(cases) - count) :]

    def judge(
        self, submission: Submission, plan: Plan, feedback: FeedbackSteps = NO_FEEDBACK
    ) -> Result:
        request = Request(
            self.problem, submission.as_reference(), plan, feedback, in_parallel=False
        )
        result = self._engine.judge(request)
        if result.error:
            raise result.error
        return result

    def in_parallel(
        self, work: Callable[[Item], Outcome], items: list[Item], noun: str
    ) -> Iterator[Outcome]:
        self.progress(f"{noun} 0 of {len(items)}")
        pool = ThreadPoolExecutor(self._engine.sandbox.cores)
        try:
            for done, outcome in enumerate(pool.map(work, items), 1):
                self.progress(f"{noun} {done} of {len(items)}")
                yield outcome
        finally:
            # After an error, running work is not waited for: it ends with the engine.
            pool.shutdown(wait=False, cancel_futures=True)

    def in_spec(
        self, path: Iterable[str | int], cause: str, severity: Severity = "error"
    ) -> Finding:
        return Finding(severity, str(self.problem.spec_path), self._nodes.line_of(*path), cause)

    def in_code(
        self, file: Path, function: str | None, cause: str, severity: Severity = "error"
    ) -> Finding:
        return Finding(severity, str(file), _line_of_function(file, [function]), cause)

    def in_solution(self, file: Path, cause: str) -> Finding:
        line = _line_of_function(file, self.spec.signature.entry_names)
        return Finding("error", str(file), line, cause)

    def in_broken_code(self, error: ProblemCodeError) -> Finding:
        """With the path spelt as in other findings, and a line even where no traceback gave one."""
        file, root = Path(error.file), self.problem.root
        if file.is_relative_to(root.absolute()):
            file = root / file.relative_to(root.absolute())
        line = _line_of_function(file, error.functions) if error.functions else error.line
        return Finding("error", str(file), line, error.cause)

    def as_advice(self, error: ProblemCodeError) -> Finding:
        """For code that breaks only on what advice asks of it, which must not fail `--strict`."""
        return replace(self.in_broken_code(error), severity="advice")

    def call(self, args: Args) -> str:
        return call_text(self.spec.signature.name or "input", args, 80)

    @contextlib.contextmanager
    def naming_the_input(self, inputs: Iterable[Args], module: File = "solution") -> Iterator[None]:
        """If a solution breaks somewhere in a batch, the error says on which input."""
        try:
            yield
        except ProblemCodeError:
            # A file that does not even load is no input's fault.
            self.process.solve([], module)
            for args in inputs:
                try:
                    self.process.solve([args], module)
                except ProblemCodeError as error:
                    raise error.adding(f"The call was {self.call(args)}.") from None
            raise

    def path_of(self, group: Group, position: int | None = None) -> tuple[str | int, ...]:
        """Where a group, or one of its written cases, stands in the spec."""
        place = () if position is None else (position,)
        if group.name == EXAMPLES_GROUP:
            return ("examples", *place)
        names = [each.name for each in self.spec.groups]
        if group.name not in names:
            return ("signature",)
        index = names.index(group.name)
        return ("groups", index, *(("cases", *place) if place else ()))

    @functools.cached_property
    def _cases(self) -> list[tuple[Group, list[Case]]] | None:
        try:
            suite = self.context.suite
            return [(group, suite.cases(group, self.seed)) for group in self.spec.all_groups]
        except (JudgeError, LocatedError):
            return None


def syntax_of(file: Path) -> ast.Module:
    """Empty if the file is missing or broken, which other checks report."""
    try:
        return ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError):
        return ast.Module([], [])


def _line_of_function(file: Path, names: Sequence[str | None]) -> int:
    functions = (node for node in ast.walk(syntax_of(file)) if isinstance(node, ast.FunctionDef))
    return next((node.lineno for node in functions if node.name in names), 1)
