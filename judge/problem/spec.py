"""A problem's spec, as docs/spec.md describes it."""

import functools
import sys
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType, field
from msgspec.structs import astuple, replace

from judge.problem.constraints import Constraints
from judge.problem.kit import Kit
from judge.problem.language_rules import LanguageRules
from judge.problem.mistakes import Mistake
from judge.problem.model import Args, Id, Misdeclared, Model, Name, require_unique
from judge.problem.signature import Signature
from judge.problem.types import NODES, ValueType

FORMAT = 1
EXAMPLES_GROUP = "examples"
Difficulty = Literal["easy", "medium", "hard"]
DERIVED_GROUPS = ("edges", "sweep", "large")
DERIVED_SWEEP_CASES = 500
# The constraints that a spec could have before cases were derived.
FIRST_CONSTRAINTS = (
    *("min", "max", "min_length", "max_length", "alphabet", "distinct", "same_length"),
    *("items", "keys", "fields"),
)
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
    files: str | None = None

    @property
    def is_derived(self) -> bool:
        return False

    @property
    def is_seeded(self) -> bool:
        return self.is_derived or bool(self.generator)


class DerivedGroup(Group, frozen=True):
    """Its derived cases come after the written ones, and before those of its generator."""

    @property
    def is_derived(self) -> bool:
        return True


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


class Spec(Model, frozen=True, dict=True):
    format: Literal[1]
    id: Id
    title: str
    statement: str
    signature: Signature
    examples: Annotated[tuple[Example, ...], Meta(min_length=1)]
    groups: tuple[Group, ...] = ()
    aliases: tuple[Id, ...] = ()
    difficulty: Difficulty = "medium"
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
    derive: bool | None = None
    prepare: Name | None = None
    number: Annotated[int, Meta(ge=1)] | None = None
    forbid: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    implicit_imports: bool = True
    # Written by `judge export kit`. The groups' cases are then stored, and there is no model.
    kit: Kit | None = None

    def __post_init__(self) -> None:
        require_unique("group", [EXAMPLES_GROUP] + [group.name for group in self.groups])
        require_unique("mistake", [mistake.id for mistake in self.mistakes])
        if self.derive and self.signature.takes_raw_text:
            cause = "Cases cannot be derived from raw text. Declare `parameters`, or remove this"
            raise Misdeclared(cause, "derive")
        if not (self.groups or self.is_derived):
            step = "Add one" if self.signature.takes_raw_text else "Add one, or remove `derive`"
            raise Misdeclared(f"There are no `groups`, and none is derived. {step}", "groups")
        for at, group in enumerate(self.groups):
            self._require_cases(group, at)
        if not any(group.weight for group in self.all_groups):
            raise ValueError("No group has any weight. Give one a weight above 0")

    @property
    def language_rules(self) -> LanguageRules:
        return LanguageRules(self.forbid, self.allow, self.implicit_imports)

    @property
    def is_derived(self) -> bool:
        """Unless it says so, a spec that the first release could read keeps its own cases."""
        if self.derive is not None:
            return self.derive
        if self.signature.takes_raw_text:
            return False
        return not (self.groups and _fits_first_release(self.signature))

    @property
    def is_of_first_release(self) -> bool:
        return not (self.is_derived or self.prepare) and _fits_first_release(self.signature)

    @functools.cached_property
    def all_groups(self) -> tuple[Group, ...]:
        """In the order in which they run: first the examples, which weigh nothing."""
        cases = tuple(WrittenCase(each.args, expected=each.expected) for each in self.examples)
        own = {group.name: group for group in self.groups}
        derived = [
            _derived(own.pop(name, Group(name))) for name in DERIVED_GROUPS * self.is_derived
        ]
        return (Group(EXAMPLES_GROUP, 0, cases), *derived, *own.values())

    def _require_cases(self, group: Group, at: int) -> None:
        if group.files is not None and not self.signature.takes_raw_text:
            cause = "`files` is only for a program with no `parameters`. Use `cases`"
            raise Misdeclared(cause, "groups", at, "files")
        is_derived = self.is_derived and group.name in DERIVED_GROUPS
        if not (group.cases or group.generator or group.files or is_derived or self.kit):
            cause = f"The group `{group.name}` is empty. Give it `cases` or a `generator`"
            raise Misdeclared(cause, "groups", at)


def _derived(own: Group) -> DerivedGroup:
    sweep = own.sweep
    if own.name == "sweep":
        more = sweep.always if sweep else sys.maxsize // 2 * bool(own.generator)
        sweep = Sweep(len(own.cases) + DERIVED_SWEEP_CASES + more)
    return DerivedGroup(*astuple(replace(own, sweep=sweep)))


def _fits_first_release(signature: Signature) -> bool:
    def is_old_type(declared: ValueType) -> bool:
        is_new = declared.kind in (*NODES, "set") or declared.int_keys
        return not is_new and all(map(is_old_type, declared.parts))

    def are_old(limits: Constraints) -> bool:
        old = Constraints(**{key: getattr(limits, key) for key in FIRST_CONSTRAINTS})
        return limits == old and all(map(are_old, limits.inner))

    return (
        signature.kind == "function"
        and not signature.answer
        and is_old_type(signature.return_type)
        and all(is_old_type(each.value_type) for each in signature.arguments)
        and all(are_old(each.constraints) for each in signature.arguments)
    )
