"""A problem's spec, as docs/spec.md describes it."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType, field

from judge.problem.mistakes import Mistake
from judge.problem.model import Args, Id, Model, Name, require_unique
from judge.problem.signature import Signature

FORMAT = 1
EXAMPLES_GROUP = "examples"
# The default total: a minute, or where cases are long, room for this many at their limit.
TOTAL_SECONDS, CASES_IN_TOTAL = 60.0, 12


class Limits(Model, frozen=True):
    cpu_seconds: Annotated[float, Meta(ge=0.05, le=120)] = 2.0
    memory_mib: Annotated[int, Meta(ge=16, le=16384)] = 256
    problem_code_seconds: Annotated[float, Meta(ge=0.5, le=3600)] = 20.0
    total_seconds: Annotated[float, Meta(ge=0.05, le=86_400)] | None = None

    @property
    def total(self) -> float:
        """For all the cases of one submission."""
        return self.total_seconds or max(TOTAL_SECONDS, CASES_IN_TOTAL * self.cpu_seconds)


class Comparison(Model, frozen=True):
    unordered: tuple[Annotated[int, Meta(ge=0)], ...] = ()
    tolerance: Annotated[float, Meta(ge=0)] = 0.0
    checker: Name | None = None


class Example(Model, frozen=True):
    args: Args
    expected: Any
    note: str = ""


class WrittenCase(Model, frozen=True):
    args: Args
    name: str = ""
    expected: Any | UnsetType = UNSET


class Sweep(Model, frozen=True):
    always: Annotated[int, Meta(ge=1)]


class Group(Model, frozen=True):
    name: Id
    weight: Annotated[float, Meta(ge=0)] = 1.0
    cases: tuple[WrittenCase, ...] = ()
    generator: Name | None = None
    sweep: Sweep | None = None

    def __post_init__(self) -> None:
        if not self.cases and not self.generator:
            raise ValueError(f"The group `{self.name}` is empty. Give it `cases` or a `generator`")


class GrowthPlan(Model, frozen=True):
    generator: Name
    unit: str
    smallest: Annotated[int, Meta(ge=1)]
    largest: Annotated[int, Meta(le=10**9)]

    def __post_init__(self) -> None:
        if self.largest < 8 * self.smallest:
            raise ValueError("Growth needs three doublings. Make `largest` 8 times `smallest`")


class Lesson(Model, frozen=True):
    idea: str
    time: str
    space: str
    pitfalls: tuple[str, ...]
    interview: str
    follow_ups: tuple[Id, ...] = ()


class EquivalentMutants(Model, frozen=True):
    reason: Annotated[str, Meta(pattern=r"^\W*\w[\s\S]*$", description="a reason, in words")]
    mutants: Annotated[tuple[str, ...], Meta(min_length=1)]


class Spec(Model, frozen=True):
    format: Literal[1]
    id: Id
    title: str
    statement: str
    signature: Signature
    examples: Annotated[tuple[Example, ...], Meta(min_length=1)]
    groups: Annotated[tuple[Group, ...], Meta(min_length=1)]
    aliases: tuple[Id, ...] = ()
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    topics: tuple[str, ...] = ()
    order: int = 0
    rules: dict[Name, str] = field(default_factory=dict)
    limits: Limits = Limits()
    comparison: Comparison = Comparison()
    hints: tuple[str, ...] = ()
    lesson: Lesson | None = None
    growth: GrowthPlan | None = None
    mistakes: tuple[Mistake, ...] = ()
    equivalent_mutants: tuple[EquivalentMutants, ...] = ()

    def __post_init__(self) -> None:
        require_unique("group", [EXAMPLES_GROUP] + [group.name for group in self.groups])
        require_unique("mistake", [mistake.id for mistake in self.mistakes])
        if not any(group.weight for group in self.groups):
            raise ValueError("No group has any weight. Give one a weight above 0")

    @property
    def all_groups(self) -> tuple[Group, ...]:
        """In the order in which they run: first the examples, which weigh nothing."""
        cases = tuple(WrittenCase(each.args, expected=each.expected) for each in self.examples)
        return (Group(EXAMPLES_GROUP, 0, cases), *self.groups)
