"""A problem's spec, as docs/spec.md describes it."""

import keyword
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from judge.calling.tuples import Shape
from judge.problem.constraints import UNCONSTRAINED, Constraints, misdeclared, violation
from judge.problem.types import ValueType, parse_type, shape_of, type_mismatch

FORMAT = 1
EXAMPLES_GROUP = "examples"
# The default total: a minute, or where cases are long, room for this many at their limit.
TOTAL_SECONDS, CASES_IN_TOTAL = 60.0, 12
ID_PATTERN = r"^[a-z0-9]+(-[a-z0-9]+)*$"

Id = Annotated[str, Meta(pattern=ID_PATTERN, description="lower-case words joined by hyphens")]
Name = Annotated[str, Meta(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$", description="a Python name")]
Args = dict[str, Any]
FailingVerdict = Literal[
    "wrong_answer", "time_limit", "memory_limit", "output_limit", "runtime_error"
]


class Model(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Parameter(Model, frozen=True):
    name: Name
    type: str
    constraints: Constraints = UNCONSTRAINED

    def __post_init__(self) -> None:
        if keyword.iskeyword(self.name):
            raise ValueError(f"`{self.name}` is a Python keyword. Choose another name")
        if problem := misdeclared(self.constraints, self.value_type):
            raise ValueError(f"In the constraints of `{self.name}`, {problem}")

    @property
    def value_type(self) -> ValueType:
        return parse_type(self.type)


class Signature(Model, frozen=True):
    function: Name
    returns: str
    parameters: Annotated[tuple[Parameter, ...], Meta(min_length=1)]
    method: Name | None = None

    def __post_init__(self) -> None:
        parse_type(self.returns)
        require_unique("parameter", self.names)

    @property
    def return_type(self) -> ValueType:
        return parse_type(self.returns)

    @property
    def names(self) -> list[str]:
        return [parameter.name for parameter in self.parameters]

    @property
    def entry_names(self) -> tuple[str, ...]:
        return (self.function, self.method) if self.method else (self.function,)

    @property
    def shape(self) -> Shape:
        shapes = tuple(shape_of(each.value_type) for each in self.parameters)
        return ("tuple", shapes) if any(shapes) else None

    def validation_error(self, args: Args) -> str | None:
        """Why these arguments lack the declared names, types or constraints; rules come later."""
        if args.keys() != set(self.names):
            given = ", ".join(args) or "none"
            return f"the arguments must be {', '.join(self.names)}, but they are {given}"
        for each in self.parameters:
            value = args[each.name]
            if found := type_mismatch(value, each.value_type, each.name) or violation(
                value, each.constraints, each.name
            ):
                return found
        return None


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


class Mistake(Model, frozen=True):
    id: Id
    verdicts: Annotated[tuple[FailingVerdict, ...], Meta(min_length=1)]
    message: str
    sign: Name | None = None

    @property
    def file_name(self) -> str:
        return f"{self.id.replace('-', '_')}.py"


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
    rules: dict[Name, str] = {}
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


def require_unique(kind: str, names: list[str]) -> None:
    for position, name in enumerate(names):
        if name in names[:position]:
            raise ValueError(f"The {kind} name `{name}` is taken. Choose another")
