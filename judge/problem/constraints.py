"""Constraints are declared once. Checks, wording, generated cases and shrinking all read them."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from judge.errors import did_you_mean
from judge.problem.expressions import Expression, Scope, names_in, value_of
from judge.problem.types import INT, NODES, SCALARS, ValueType

NUMBERS = ("int", "float")
COLLECTIONS = ("list", "dict", "set", *NODES)
SIZED = ("str", *COLLECTIONS)
ORDERED = ("str", "list", "ListNode")
APPLIES_TO = {
    **dict.fromkeys(("min", "max", "at_least", "at_most"), NUMBERS),
    **dict.fromkeys(("equals", "index_into"), ("int",)),
    **dict.fromkeys(("one_of", "item_of", "differs_from"), ("int", "str")),
    **dict.fromkeys(("min_length", "max_length", "length"), SIZED),
    "alphabet": ("str",),
    "distinct": (*ORDERED, "tuple", "TreeNode", "RandomNode"),
    "sorted": (*ORDERED, "tuple"),
    "permutation": ("list", "ListNode", "TreeNode"),
    "permutation_of": ORDERED,
    "search_tree": ("TreeNode",),
    "edges": ("list",),
    "same_length": ("list",),
    "items": COLLECTIONS,
    "keys": ("dict",),
    "fields": ("tuple",),
}


class _Declared(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Edges(_Declared, frozen=True):
    """Each item is two nodes, and then perhaps a weight."""

    nodes: Expression
    first: int = 0
    directed: bool = False
    acyclic: bool = False
    connected: bool = False
    loops: bool = False
    repeats: bool = False
    weight: "Constraints | None" = None


class Constraints(_Declared, frozen=True):
    min: int | float | None = None
    max: int | float | None = None
    min_length: int | None = None
    max_length: int | None = None
    alphabet: str | None = None
    distinct: bool = False
    same_length: bool = False
    items: "Constraints | None" = None
    keys: "Constraints | None" = None
    fields: "tuple[Constraints, ...] | None" = None
    one_of: tuple[int | str, ...] | None = None
    sorted: bool = False
    permutation: bool = False
    search_tree: bool = False
    # The rest may depend on other arguments. `resolved` works them into those above.
    at_least: Expression | None = None
    at_most: Expression | None = None
    equals: Expression | None = None
    index_into: str | None = None
    length: Expression | None = None
    item_of: str | None = None
    # These three stay as they are, but for the number of nodes.
    differs_from: str | None = None
    permutation_of: str | None = None
    edges: Edges | None = None

    def of_part(self, position: int) -> "Constraints":
        """Those on a tuple's field, on one method's arguments, or on every item or node's value."""
        return self.fields[position] if self.fields else self.items or UNCONSTRAINED

    @property
    def inner(self) -> list["Constraints"]:
        weight = self.edges and self.edges.weight
        return [each for each in (self.items, self.keys, weight, *(self.fields or ())) if each]

    @property
    def first_of_permutation(self) -> int:
        return int(self.of_part(0).min or 0)

    def choices(self, declared: ValueType) -> list[Any]:
        """`one_of`, as values of the type."""
        return [str(each) if declared.kind == "str" else each for each in self.one_of or ()]

    def uses(self) -> Iterator[tuple[str, int]]:
        """Each argument that these depend on, with 0 for its value, or the depth of a length."""
        nodes = self.edges.nodes if self.edges else None
        for expression in self.at_least, self.at_most, self.equals, self.length, nodes:
            yield from () if expression is None else names_in(expression).items()
        lists = self.index_into, self.item_of, self.permutation_of
        yield from ((name, 1) for name in lists if name)
        yield from [(self.differs_from, 0)] if self.differs_from else ()
        for each in self.inner:
            yield from each.uses()

    def resolved(self, scope: Scope) -> "Constraints":
        """For one case. The scope needs only the arguments that these use."""
        at_least, at_most, equals, length = (
            None if each is None else value_of(each, scope)
            for each in (self.at_least, self.at_most, self.equals, self.length)
        )
        low, high = [self.min, at_least, equals], [self.max, at_most, equals]
        if self.index_into:
            low.append(0)
            high.append(len(scope[self.index_into]) - 1)
        length = len(scope[self.permutation_of]) if self.permutation_of else length
        edges = self.edges and replace(
            self.edges,
            nodes=value_of(self.edges.nodes, scope),
            weight=self.edges.weight and self.edges.weight.resolved(scope),
        )
        return replace(
            self,
            **dict.fromkeys(("at_least", "at_most", "equals", "index_into", "length", "item_of")),
            min=_tightest(max, *low),
            max=_tightest(min, *high),
            min_length=_tightest(max, self.min_length, length),
            max_length=_tightest(min, self.max_length, length),
            one_of=tuple(scope[self.item_of]) if self.item_of else self.one_of,
            edges=edges,
            items=self.items and self.items.resolved(scope),
            keys=self.keys and self.keys.resolved(scope),
            fields=self.fields and tuple(each.resolved(scope) for each in self.fields),
        )


UNCONSTRAINED = Constraints()


def _tightest(choose: Any, *bounds: Any) -> Any:
    return choose((each for each in bounds if each is not None), default=None)


def misdeclared(limits: Constraints, declared: ValueType) -> str | None:
    """Why these constraints make no sense for the type, if they do not."""
    for key, kinds in APPLIES_TO.items():
        value = getattr(limits, key)
        if value is not None and value is not False and declared.kind not in kinds:
            instead = ". Use `search_tree`" * ((key, declared.kind) == ("sorted", "TreeNode"))
            return f"`{key}` does not apply to {declared}{instead}"
    for low, high in (limits.min, limits.max), (limits.min_length, limits.max_length):
        if low is not None and high is not None and low > high:
            return f"the lower bound {low} is above the upper bound {high}"
    if limits.fields is not None and len(limits.fields) != len(declared.parts):
        return f"`fields` needs {len(declared.parts)} entries for {declared}"
    if unfit := _unfit_for_items(limits, declared):
        form = ". An edge is two ints, and a third item only with `weight`" * (unfit == "edges")
        return f"`{unfit}` does not apply to {declared}{form}"
    if limits.one_of is not None and (
        not limits.one_of
        or {type(each) for each in limits.choices(declared)} != {SCALARS[declared.kind]}
    ):
        return f"`one_of` needs a list of values of type {declared.kind}"
    nested = [(limits.of_part(at), part) for at, part in enumerate(declared.parts)]
    nested += [(limits.keys, declared.key_type)] if limits.keys else []
    if limits.edges and limits.edges.weight:
        nested.append((limits.edges.weight, declared.parts[0].part(2)))
    return next(filter(None, (misdeclared(*each) for each in nested)), None)


def _unfit_for_items(limits: Constraints, declared: ValueType) -> str | None:
    item = declared.parts[0] if declared.parts else declared
    is_pair = item == ValueType("list", (INT,)) or (
        item.kind == "tuple"
        and item.parts[:2] == (INT, INT)
        and len(item.parts) == 2 + bool(limits.edges and limits.edges.weight)
    )
    fits = {
        "same_length": item.kind in SIZED and not item.optional,
        "sorted": len(set(declared.parts)) <= 1 and _can_be_ordered(item),
        "permutation": item == INT,
        "edges": is_pair and not item.optional,
    }
    return next((key for key, fit in fits.items() if getattr(limits, key) and not fit), None)


def _can_be_ordered(declared: ValueType) -> bool:
    is_plain = declared.kind in (*SCALARS, "list", "tuple") and not declared.optional
    return is_plain and all(map(_can_be_ordered, declared.parts))


def misused(limits: Constraints, others: Mapping[str, ValueType]) -> str | None:
    """Why these constraints cannot depend on the arguments that they name, if they cannot."""
    try:
        uses = list(limits.uses())
    except ValueError as error:
        return str(error)
    for name, depth in uses:
        if name not in others:
            hint = did_you_mean(name, others)
            return f"`{name[:60]}` is no parameter that they can use{hint and f'.{hint}'}"
        if not _can_be_measured(others[name], depth, name in _unequal(limits)):
            wanted = ("a whole number", "something with a length", "a list of rows")[depth]
            return f"`{name}` is {others[name]}, where {wanted} is needed"
    return None


def _can_be_measured(declared: ValueType, depth: int, may_be_text: bool) -> bool:
    if declared.optional:
        return False
    if depth == 2:
        return declared.kind == "list" and _can_be_measured(declared.parts[0], 1, False)
    return declared.kind in (SIZED if depth else ("int", "str") if may_be_text else ("int",))


def _unequal(limits: Constraints) -> set[str | None]:
    return {limits.differs_from}.union(*map(_unequal, limits.inner))
