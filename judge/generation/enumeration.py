"""Every input up to a size, smallest first."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from judge.generation import scalars
from judge.generation.inputs import InputGenerator
from judge.problem.constraints import UNCONSTRAINED, Constraints
from judge.problem.flat_forms import fault_in_flat_form, without_last_nulls
from judge.problem.model import Args
from judge.problem.types import INT, ValueType

# Listing a value costs little, but listing rows of rows can go on for ever.
MAX_CELLS = 30_000


class _TooMany(Exception):
    pass


def smallest_inputs(inputs: InputGenerator, most: int) -> tuple[list[Args], bool]:
    """No more than `most`, and whether no others meet the constraints."""
    found: list[Args] = []
    level, is_complete = 0, False
    with contextlib.suppress(_TooMany):
        while not is_complete and level <= 2 * most:
            listing = _Listing(inputs, level, most)
            found = listing.all(listing.inputs({}, 0))
            level, is_complete = level + 1 + level // 3, listing.is_complete
    return [args for args in found if not inputs.signature.validation_error(args)], is_complete


class _Listing:
    """At level n, a length is at most n above the least, and a scalar has n + 1 values."""

    def __init__(self, inputs: InputGenerator, level: int, most: int) -> None:
        self._inputs, self._level, self._most = inputs, level, most
        self._cells = 0
        self.is_complete = True

    def all(self, values: Iterable[Any]) -> list[Any]:
        listed = list(itertools.islice(values, self._most + 1))
        if len(listed) > self._most:
            raise _TooMany
        return listed

    def inputs(self, args: Args, done: int) -> Iterator[Args]:
        signature = self._inputs.signature
        if done == len(signature.arguments):
            yield {name: args[name] for name in signature.names}
            return
        name, declared, _ = argument = signature.in_dependency_order[done]
        scope = dict(signature.scope(args))
        limits = self._inputs.limits(argument, scope)
        choices = [limits]
        if self._inputs.uses_own_length(name):
            choices = [
                replace(self._inputs.limits(argument, scope, [()] * n), min_length=n, max_length=n)
                for n in self._lengths(limits)
            ]
        for each in choices:
            for value in self._values(declared, each, scope):
                yield from self.inputs({**args, name: value}, done + 1)

    def _values(self, declared: ValueType, limits: Constraints, scope: Args) -> Iterator[Any]:
        if declared.optional:
            yield None
        for value in self._present(declared, limits, scope):
            self._cells += len(value) + 1 if isinstance(value, list | str) else 1
            if self._cells > MAX_CELLS:
                raise _TooMany
            if declared.kind != "GraphNode" or not fault_in_flat_form(declared.kind, value, ""):
                yield value

    def _present(self, declared: ValueType, limits: Constraints, scope: Args) -> Iterable[Any]:
        kind = declared.kind
        if limits.one_of is not None:
            return self._first(list(dict.fromkeys(limits.choices(declared))))
        if kind == "bool":
            return False, True
        if kind in ("int", "float"):
            numbers = self._integers(limits)
            self.is_complete &= kind == "int"
            return numbers if kind == "int" else map(float, numbers)
        if kind not in ("tuple", "call"):
            rows = (self._of_length(declared, limits, n, scope) for n in self._lengths(limits))
            return itertools.chain.from_iterable(rows)
        parts = [
            self.all(self._values(part, limits.of_part(at), scope))
            for at, part in enumerate(declared.parts)
        ]
        if kind == "tuple":
            return map(list, itertools.product(*parts))
        named = zip(declared.methods, parts, strict=True)
        return ([name, *given] for name, each in named for given in each)

    def _of_length(
        self, declared: ValueType, limits: Constraints, length: int, scope: Args
    ) -> Iterable[Any]:
        kind = declared.kind
        if length > MAX_CELLS:
            raise _TooMany
        if kind == "GraphNode":
            return _graphs(length)
        items = self._items(declared, limits, length, scope) if length else []
        differ = limits.distinct or limits.permutation or bool(limits.permutation_of)
        rows: Iterable[Any] = itertools.product(items, repeat=length)
        if kind == "set" or limits.search_tree or (differ and limits.sorted):
            rows = itertools.combinations(sorted(items) if kind != "set" else items, length)
        elif limits.sorted:
            rows = itertools.combinations_with_replacement(sorted(items), length)
        elif differ or (limits.edges and not limits.edges.repeats):
            rows = itertools.permutations(items, length)
        if kind == "TreeNode":
            return (tree for row in rows for tree in _trees(row))
        if kind == "RandomNode":
            targets = [None, *range(length)]
            pairs = ((r, t) for r in rows for t in itertools.product(targets, repeat=length))
            return (list(map(list, zip(*pair, strict=True))) for pair in pairs)
        if kind == "dict":
            keys = self.all(self._values(declared.key_type, limits.keys or UNCONSTRAINED, scope))
            pairs = ((k, r) for r in rows for k in itertools.combinations(map(str, keys), length))
            if len(keys) < length:
                return ()
            return (dict(zip(*pair, strict=True)) for pair in pairs)
        return map("".join if kind == "str" else list, rows)

    def _items(
        self, declared: ValueType, limits: Constraints, length: int, scope: Args
    ) -> list[Any]:
        if limits.permutation_of:
            return list(scope[limits.permutation_of])
        if limits.permutation:
            return [limits.first_of_permutation + at for at in range(length)]
        if declared.kind == "str":
            return self._first(scalars.alphabet_of(limits))
        if edges := limits.edges:
            nodes = self._first(range(edges.first, edges.first + int(edges.nodes)))
            pairs = [[a, b] for a in nodes for b in nodes if edges.loops or a != b]
            weights = self.all(self._values(INT, edges.weight, scope)) if edges.weight else []
            return [[*pair, each] for pair in pairs for each in weights] if weights else pairs
        return self.all(self._values(declared.parts[0], limits.of_part(0), scope))

    def _lengths(self, limits: Constraints) -> list[int]:
        least = max(0, limits.min_length or 0)
        most = least + self._level + 1 if limits.max_length is None else limits.max_length
        return self._first(range(least, most + 1))

    def _integers(self, limits: Constraints) -> list[int]:
        low, high = scalars.int_range(limits)
        centre, reach = min(max(0, low), high), self._level + 1
        near = range(max(low, centre - reach), min(high, centre + reach) + 1)
        return self._first(sorted(near, key=lambda each: (abs(each), each < 0)))

    def _first(self, options: Any) -> list[Any]:
        self.is_complete &= len(options) <= self._level + 1
        return list(options[: self._level + 1])


def _trees(values: tuple[Any, ...]) -> Iterator[list[Any]]:
    """Each shape, with the values in this order from left to right."""

    def shapes(start: int, stop: int) -> Iterator[Any]:
        if start == stop:
            yield None
        for root in range(start, stop):
            for left in shapes(start, root):
                yield from ((values[root], left, right) for right in shapes(root + 1, stop))

    for shape in shapes(0, len(values)):
        places = [shape]
        for node in places:
            places += node[1:] if node else ()
        yield without_last_nulls([node and node[0] for node in places])


def _graphs(count: int) -> Iterator[list[list[int]]]:
    """Connected or not."""
    if count * count > MAX_CELLS:
        raise _TooMany
    nodes = range(1, count + 1)
    pairs = list(itertools.combinations(nodes, 2))
    for chosen in itertools.product((False, True), repeat=len(pairs)):
        edges = list(itertools.compress(pairs, chosen))
        yield [[a + b - node for a, b in edges if node in (a, b)] for node in nodes]
