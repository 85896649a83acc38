"""How large a case is, by each length and each number in its arguments and its answer."""

from collections.abc import Iterator
from typing import Any

from judge.problem.flat_forms import values_in
from judge.problem.model import Args
from judge.problem.signature import Signature
from judge.problem.types import ValueType

# In words, such as "length of `grid[i]`".
Measure = str
INDICES = "ijklmn"


def sizes_of(signature: Signature, args: Args, *answer: Any) -> Iterator[tuple[Measure, float]]:
    """Parameters that are declared alike, such as two coordinates, share their measures."""
    for each in signature.arguments:
        names = [
            other.name
            for other in signature.arguments
            if (other.value_type, other.constraints) == (each.value_type, each.constraints)
        ]
        for what, path, size in _sizes([args[each.name]], each.value_type, ""):
            yield f"{what} of {' or '.join(f'`{name}{path}`' for name in names)}", size
    for what, path, size in _sizes([*answer], signature.return_type, ""):
        yield f"{what} of {f'`answer{path}`' if path else 'the answer'}", size


def _sizes(values: list[Any], declared: ValueType, path: str) -> Iterator[tuple[str, str, float]]:
    """The largest among all the values at one path, and likewise at each path inside them."""
    if declared.optional:
        values = [each for each in values if each is not None]
    if not values or declared.kind in ("bool", "any", "None"):
        return
    if declared.kind in ("int", "float"):
        yield "magnitude", path, max(map(abs, values))
    elif declared.kind == "call":
        for method, given in zip(declared.methods, declared.parts, strict=True):
            calls = [call[1:] for call in values if call[0] == method]
            yield from _sizes(calls, given, f"{path}.{method}")
    elif declared.kind == "tuple":
        for at, part in enumerate(declared.parts):
            yield from _sizes([each[at] for each in values], part, f"{path}[{at}]")
    else:
        values = [values_in(declared.kind, each) for each in values]
        yield "length", path, max(map(len, values))
        if declared.parts:
            collections = map(dict.values, values) if declared.kind == "dict" else values
            items = [item for each in collections for item in each]
            index = INDICES[path.count("[") % len(INDICES)]
            yield from _sizes(items, declared.parts[0], f"{path}[{index}]")
