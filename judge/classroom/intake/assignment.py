"""An assignment: its problems, points and deadlines."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from judge.classroom.intake.times import DateOrder, read_deadline, read_zone
from judge.classroom.records import FeedbackLevel
from judge.errors import InputError, LocatedError
from judge.problem.kit import ON_THE_FULL_SET, not_in_kit
from judge.problem.model import Model
from judge.problem.problem_set import MAX_SPEC_BYTES, Problem, ProblemSet
from judge.problem.rule_entries import first_fault
from judge.problem.typed_yaml import NULLS, TypedReader
from judge.problem.yaml_nodes import Document, parse_yaml
from judge.storage.cache import Cache
from judge.storage.files import read_limited
from judge.submission.reading import MAX_FILE_BYTES, submission_from

FORMAT = 1
MAY_BE_EMPTY = ("late_penalty", "extensions", "overrides", "forbid", "allow")
Percent = Annotated[float, Meta(ge=0, le=100)]
Points = Annotated[float, Meta(ge=0, le=1e6)]
FileName = Annotated[str, Meta(min_length=1)]


class Task(Model, frozen=True):
    id: str
    points: Points = 100.0
    # A name or a glob.
    file: FileName | None = None
    forbid: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    implicit_imports: bool | None = None
    # The instructor's own, relative to the assignment file.
    starter: FileName | None = None
    # None leaves it to the assignment.
    partial_credit: bool | None = None
    # So many of its points are not the judge's to give.
    by_hand: Points = 0.0

    def __post_init__(self) -> None:
        if self.by_hand > self.points:
            raise ValueError("`by_hand` is a part of `points`. Lower it, or raise `points`")


class LatePenalty(Model, frozen=True):
    percent_per_day: Percent
    at_most_percent: Percent = 100.0
    grace_minutes: Annotated[float, Meta(ge=0, le=1e6)] = 0.0


class Override(Model, frozen=True):
    student: str
    problem: str
    points: Points | None = None
    reason: str = ""
    file: FileName | None = None

    def __post_init__(self) -> None:
        if self.points is None and self.file is None:
            raise ValueError("An override needs `points`, or the `file` to grade. Add one")


class AssignmentFile(Model, frozen=True):
    format: Literal[1]
    problems: Annotated[tuple[Task, ...], Meta(min_length=1)]
    title: str = ""
    set: str | None = None
    due: str | None = None
    zone: str | None = None
    dates: DateOrder | None = None
    late_penalty: LatePenalty = LatePenalty(0)
    extensions: dict[str, str] = field(default_factory=dict)
    overrides: tuple[Override, ...] = ()
    feedback: FeedbackLevel = "full"
    partial_credit: bool = False
    forbid: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    implicit_imports: bool | None = None


class Assignment:
    """With its problems found, and its times read."""

    def __init__(self, written: AssignmentFile, problem_set: ProblemSet) -> None:
        self.problem_set = problem_set
        self.title, self.feedback = written.title, written.feedback
        self.late_penalty, self.date_order = written.late_penalty, written.dates
        self._rules = written.forbid, written.allow, written.implicit_imports
        # Each has on its spec the rules that hold for it here.
        self.problems: dict[str, Problem] = {}
        self.points: dict[str, float] = {}
        self.by_hand: dict[str, float] = {}
        self.partial_credit: set[str] = set()
        self._gives_partial_credit = written.partial_credit
        self.files: dict[str, str] = {}
        self.starters: dict[str, str] = {}
        self.overrides: list[Override] = []
        self.zone: tzinfo | None = None
        self.due: datetime | None = None
        self.extensions: dict[str, datetime] = {}

    @property
    def packages(self) -> list[str]:
        """Those that any problem allows."""
        rules = (each.spec.language_rules for each in self.problems.values())
        return sorted({package for each in rules for package in each.packages})

    def add(self, task: Task) -> None:
        problem = self.problem_set.get(task.id)
        if problem.spec.kit:
            raise not_in_kit(problem.root, "model answers or hidden cases", ON_THE_FULL_SET)
        rules = problem.spec.language_rules.overridden(*self._rules)
        problem = problem.under(rules.overridden(task.forbid, task.allow, task.implicit_imports))
        if problem.spec.id in self.problems:
            raise InputError(f"{problem.spec.id} is named twice. Keep one.")
        self.problems[problem.spec.id], self.points[problem.spec.id] = problem, task.points
        self.by_hand[problem.spec.id] = task.by_hand
        if self._gives_partial_credit if task.partial_credit is None else task.partial_credit:
            self.partial_credit.add(problem.spec.id)
        if task.file:
            self.files[problem.spec.id] = task.file

    def add_starter(self, problem: str, path: Path) -> None:
        starter = submission_from(path.name, read_limited(path, MAX_FILE_BYTES, "starter file"))
        if starter.is_empty:
            raise InputError(f"The starter {path.name} is empty. Fill it in, or drop `starter`.")
        if starter.defect:
            raise InputError(f"The starter {starter.defect}")
        self.starters[self.problem_set.get(problem).spec.id] = starter.source

    def extend(self, student: str, due: datetime) -> None:
        if self.due and due.timestamp() < self.due.timestamp():
            raise InputError(f"The extension for {student} ends before `due`. Give a later time.")
        self.extensions[student] = due

    def add_override(self, override: Override) -> None:
        problem = self.problem_set.get(override.problem).spec.id
        if problem not in self.problems:
            raise InputError(f"{problem} is not in this assignment. Add it, or drop the override.")
        if any(
            (each.student, each.problem) == (override.student, problem) for each in self.overrides
        ):
            raise InputError(f"{override.student} already has an override for {problem}. Keep one.")
        self.overrides.append(replace(override, problem=problem))


def load_assignment(
    file: Path | None, problems: Sequence[str], problem_set: Path | None, cache: Cache
) -> Assignment:
    if bool(file) == bool(problems):
        raise InputError("Give either --assignment FILE, or --problem ID once or more.")
    if file:
        return _read_assignment(file, problem_set, cache)
    written = AssignmentFile(1, tuple(map(Task, problems)))
    assignment = Assignment(written, ProblemSet(problem_set, cache))
    for task in written.problems:
        assignment.add(task)
    return assignment


def _read_assignment(path: Path, problem_set: Path | None, cache: Cache) -> Assignment:
    document = parse_yaml(path, read_limited(path, MAX_SPEC_BYTES, "assignment file"))
    reader = TypedReader(path)
    reader.require_format(document.root, FORMAT)
    _tidy(document)
    written = reader.model(document.root, AssignmentFile, "assignment")
    with _at(document, "set"):
        named_set = None if written.set is None else path.parent / written.set
        assignment = Assignment(written, ProblemSet(problem_set or named_set, cache))
    for position, task in enumerate(written.problems):
        with _at(document, "problems", position):
            assignment.add(task)
        if task.starter:
            with _at(document, "problems", position, "starter"):
                assignment.add_starter(task.id, path.parent / task.starter)
    _check_rules(document, written, assignment)
    for position, override in enumerate(written.overrides):
        with _at(document, "overrides", position):
            assignment.add_override(override)
    with _at(document, "zone"):
        assignment.zone = read_zone(written.zone) if written.zone else None
    if written.due:
        with _at(document, "due"):
            assignment.due = read_deadline(written.due, assignment.zone, written.dates)
            assignment.zone = assignment.zone or assignment.due.tzinfo
    for student, text in written.extensions.items():
        with _at(document, "extensions", student):
            assignment.extend(student, read_deadline(text, assignment.zone, written.dates))
    return assignment


def _check_rules(document: Document, written: AssignmentFile, assignment: Assignment) -> None:
    """The top's entries may name a package that only one problem allows."""
    packages = [each.spec.language_rules.packages for each in assignment.problems.values()]
    levels: list[tuple[Task | AssignmentFile, Iterable[str], tuple[str | int, ...]]]
    levels = [(written, {name for each in packages for name in each}, ())]
    levels += ((task, packages[at], ("problems", at)) for at, task in enumerate(written.problems))
    for level, allowed, place in levels:
        if (level.forbid or level.allow) and (
            fault := first_fault(level.forbid, level.allow, allowed)
        ):
            key, position, cause = fault
            raise LocatedError(document.path, document.line_of(*place, key, position), cause)


def _tidy(document: Document) -> None:
    """A heading may be left with nothing under it, and a choice may be typed in any case."""
    kept = []
    for key, node in document.root.value:
        if key.value in ("feedback", "dates") and isinstance(node.value, str):
            node.value = node.value.lower()
        if key.value not in MAY_BE_EMPTY or node.value not in NULLS:
            kept.append((key, node))
    document.root.value = kept


@contextlib.contextmanager
def _at(document: Document, *place: str | int) -> Iterator[None]:
    """Gives an error the line of this place in the file."""
    try:
        yield
    except LocatedError:
        raise
    except (InputError, ValueError) as error:
        raise LocatedError(document.path, document.line_of(*place), str(error)) from None
