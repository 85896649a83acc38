"""The bounds that a signature declares, and which of them an input reaches."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from judge.problem.constraints import Constraints
from judge.problem.flat_forms import values_in
from judge.problem.model import Args
from judge.problem.signature import CALLS, Signature
from judge.problem.types import ValueType

Path = tuple[str | int, ...]


class Bound(NamedTuple):
    argument: str
    # From the argument's constraints to the bound, such as ("items", "max").
    path: Path
    value: float


def bounds_of(signature: Signature) -> list[Bound]:
    return [
        Bound(each.name, path, value)
        for each in signature.arguments
        for path, value in _declared(each.constraints, ())
    ]


def reached(signature: Signature, args: Args, bounds: Iterable[Bound]) -> list[Bound]:
    return [
        bound
        for bound in bounds
        for declared in [signature.argument(bound.argument).value_type]
        if bound.value in _measures([args[bound.argument]], declared, bound.path)
    ]


def place_of(signature: Signature, bound: Bound) -> tuple[Path, str, Path]:
    """Where its constraints stand in the signature, whose they are, and the way on to the bound."""
    if signature.kind != "class" or bound.argument != CALLS:
        at = signature.names.index(bound.argument)
        return ("parameters", at, "constraints"), f"`{bound.argument}`", bound.path
    match bound.path:
        case ("items", "fields", int(number), "fields", int(at), *rest):
            method = signature.methods[number]
            owner = f"`{method.parameters[at].name}` in `{method.name}`"
            return ("methods", number, "parameters", at, "constraints"), owner, tuple(rest)
    return (CALLS,), f"`{CALLS}`", bound.path


def _declared(limits: Constraints, path: Path) -> Iterator[tuple[Path, float]]:
    for key in "min", "max", "min_length", "max_length":
        if (value := getattr(limits, key)) is not None:
            yield (*path, key), value
    for key, inner in ("items", limits.items), ("keys", limits.keys):
        if inner:
            yield from _declared(inner, (*path, key))
    for position, field in enumerate(limits.fields or ()):
        yield from _declared(field, (*path, "fields", position))
    if limits.edges and limits.edges.weight:
        yield from _declared(limits.edges.weight, (*path, "edges", "weight"))


def _measures(values: list[Any], declared: ValueType, path: Path) -> list[Any]:
    """The numbers or lengths that the bound at this path limits."""
    kind = declared.kind
    if declared.optional:
        values = [each for each in values if each is not None]
    match path:
        case ("fields", int(at), *rest) if kind == "call":
            parts = [call[1:] for call in values if call[0] == declared.methods[at]]
            return _measures(parts, declared.parts[at], tuple(rest))
        case ("fields", int(at), *rest):
            return _measures([each[at] for each in values], declared.parts[at], tuple(rest))
        case ("keys", *rest):
            keys = [int(key) if declared.int_keys else key for each in values for key in each]
            return _measures(keys, declared.key_type, tuple(rest))
        case ("items", *rest):
            rows = (each.values() if kind == "dict" else values_in(kind, each) for each in values)
            return _measures([item for row in rows for item in row], declared.parts[0], tuple(rest))
        case ("edges", "weight", *rest):
            weights = [edge[2] for each in values for edge in each]
            return _measures(weights, declared.parts[0].part(2), tuple(rest))
        case ("min",) | ("max",):
            return values
    return [len(values_in(kind, each)) for each in values]
