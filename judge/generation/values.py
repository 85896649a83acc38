"""Values of any type, in a style, that meet their resolved constraints by construction."""

import itertools
from random import Random
from typing import Any

from judge.generation import graphs, orders, scalars
from judge.generation.call_sequences import method_order, reuse_earlier
from judge.generation.lengths import ROOM, inner_lengths, is_picked, length_range, must_differ
from judge.generation.scalars import Unsatisfiable
from judge.generation.style import Style
from judge.generation.trees import tree_of
from judge.problem.constraints import UNCONSTRAINED, Constraints
from judge.problem.expressions import Scope
from judge.problem.flat_forms import has_repeats, hashable
from judge.problem.types import INT, STR, ValueType

SHARE_OF_NONE = 0.15
# Rounds of drawing, each from more values, to find enough items that differ.
DISTINCT_ROUNDS = 8
LETTER = ValueType("letter")


class ValueGenerator:
    """Raises Unsatisfiable."""

    def __init__(self, rng: Random, style: Style, scope: Scope, room: int = ROOM) -> None:
        self._rng, self._style, self._scope, self._room = rng, style, scope, room

    def collection(self, declared: ValueType, limits: Constraints, count: int) -> Any:
        """A string, or anything with items. If those must differ, it may be shorter."""
        rng, style, kind = self._rng, self._style, declared.kind
        if kind == "GraphNode":
            return graphs.adjacency_lists(rng, count, style, self._room)
        if limits.edges:
            return self._edges(declared, limits, count)
        if kind == "dict":
            keys = self._distinct(declared.key_type, limits.keys or UNCONSTRAINED, count)
            items = self.column(declared.parts[0], limits.of_part(0), len(keys))
            return _long_enough(dict(zip(map(str, keys), items, strict=True)), limits)
        items = _long_enough(self._items(declared, limits, count), limits)
        if kind == "TreeNode":
            return tree_of(rng, items, style.tree)
        if kind == "RandomNode":
            places = self._arranged([*rng.choices(range(len(items)), k=len(items))])
            targets = (None if rng.random() < SHARE_OF_NONE else each for each in places)
            return list(map(list, zip(items, targets, strict=True)))
        return "".join(items) if kind == "str" else items

    def column(
        self, declared: ValueType, limits: Constraints, count: int, same_length: bool = False
    ) -> list[Any]:
        """So many values of the type. Drawing them together is what makes large inputs quick."""
        values = self._present(declared, limits, count, same_length) if count else []
        if declared.optional:
            return [None if self._rng.random() < SHARE_OF_NONE else each for each in values]
        return values

    def options(self, declared: ValueType, limits: Constraints) -> list[Any]:
        """Those of `one_of` that the other constraints allow."""
        options = list(dict.fromkeys(limits.choices(declared)))
        if limits.min is not None or limits.max is not None:
            options = [each for each in options if limits.min is None or each >= limits.min]
            options = [each for each in options if limits.max is None or each <= limits.max]
        if limits.differs_from:
            return [each for each in options if each != self._scope[limits.differs_from]]
        return options

    def _present(
        self, declared: ValueType, limits: Constraints, count: int, same_length: bool
    ) -> list[Any]:
        rng, style, kind = self._rng, self._style, declared.kind
        if kind == "letter":
            return scalars.among(rng, scalars.alphabet_of(limits), style, count)
        if limits.one_of is not None:
            return scalars.among(rng, self.options(declared, limits), style, count)
        if kind == "bool":
            return rng.choices((False, True), k=count)
        if kind == "float":
            return scalars.floats(rng, limits, style, count)
        if kind == "int":
            low, high = scalars.int_range(limits)
            numbers = scalars.integers(rng, low, high, style, count)
            if limits.differs_from:
                taken = self._scope[limits.differs_from]
                other = taken + 1 if taken < high else taken - 1
                return [other if each == taken else each for each in numbers]
            return numbers
        if kind == "call":
            return self._calls(declared, limits, count)
        if kind == "tuple":
            return self._tuples(declared, limits, count)
        return self._rows(declared, limits, count, same_length)

    def _items(self, declared: ValueType, limits: Constraints, count: int) -> list[Any]:
        rng, style = self._rng, self._style
        part, inner = _part_of(declared, limits)
        if part.kind == "call":
            return self._calls(part, inner, count)
        keeps_items = must_differ(declared, limits)
        if limits.permutation or limits.permutation_of:
            first, keeps_items = limits.first_of_permutation, True
            other = limits.permutation_of
            items: list[Any] = list(self._scope[other] if other else range(first, first + count))
            rng.shuffle(items)
        elif keeps_items:
            items = self._distinct(part, inner, count, limits.same_length)
        else:
            items = self.column(part, inner, count, limits.same_length)
        is_tree = declared.kind == "TreeNode"
        order = "sorted" if is_tree and style.search_tree else style.order
        if order == "sorted" and is_tree and not keeps_items:
            items = max(self._distinct(part, inner, count), items, key=len)
        other_item = items[-1] if items else None
        items = orders.arranged(rng, items, order, style, keeps_items)
        if part is LETTER and style.acyclic and not keeps_items:
            alphabet = scalars.alphabet_of(limits)
            items = orders.balanced_brackets(rng, alphabet, count, order) or items
        items = orders.with_flaw(rng, items, style.flaw, other_item, keeps_items)
        return sorted(items) if limits.sorted or limits.search_tree else items

    def _distinct(
        self, part: ValueType, limits: Constraints, count: int, same_length: bool = False
    ) -> list[Any]:
        rng, style = self._rng, self._style
        if part is LETTER:
            return scalars.among(rng, scalars.alphabet_of(limits), style, count, True)
        if limits.one_of is not None and not same_length:
            return scalars.among(rng, self.options(part, limits), style, count, True)
        if part == INT and not is_picked(limits):
            low, high = scalars.int_range(limits, max(scalars.DEFAULT_REACH, count))
            return scalars.integers(rng, low, high, style, count, True)
        found: dict[Any, Any] = {}
        for attempt in range(DISTINCT_ROUNDS):
            if (missing := count - len(found)) <= 0:
                break
            wider = style._replace(span="full", inner_length="any", size=style.size + attempt)
            wanted = missing + missing // 2 + 4 if attempt else count
            room = self._room * wanted // count
            source = self._with(wider._replace(inner_order="random") if attempt else style, room)
            drawn = source.column(part, limits, wanted, same_length)
            if same_length and found:
                width = len(next(iter(found.values())))
                drawn = [each for each in drawn if len(each) == width]
            found |= zip(map(hashable, drawn) if part.parts else drawn, drawn, strict=True)
        return list(found.values())[:count]

    def _tuples(self, declared: ValueType, limits: Constraints, count: int) -> list[Any]:
        fields = self._with(self._style, self._room // max(1, len(declared.parts)))
        columns = [
            fields.column(part, limits.of_part(at), count) for at, part in enumerate(declared.parts)
        ]
        if len(set(declared.parts)) == 1 and not limits.fields:
            width = len(columns)
            cells = self._arranged([cell for column in columns for cell in column])
            columns = [cells[at::width] for at in range(width)]
        rows = list(map(list, zip(*columns, strict=True))) or [[] for _ in range(count)]
        fit = rows
        if limits.sorted:
            are_alike = len(set(limits.fields or ())) <= 1
            fit = [each for row in rows if (each := sorted(row)) == row or are_alike]
        if limits.distinct:
            fit = [row for row in fit if not has_repeats(row)]
        return fit + self._rng.choices(fit, k=count - len(fit)) if fit else rows

    def _rows(
        self, declared: ValueType, limits: Constraints, count: int, same_length: bool
    ) -> list[Any]:
        rng, style = self._rng, self._style
        bounds = length_range(declared, limits, True)
        lengths = inner_lengths(rng, bounds, style, count, self._room, same_length)
        part, inner = _part_of(declared, limits)
        is_special = limits.permutation or limits.permutation_of or limits.edges
        one_row = self._with(style._replace(order=style.inner_order, flaw=""), self._room // count)
        if declared.kind not in ("str", "list", "ListNode") or is_special or limits.same_length:
            return [one_row.collection(declared, limits, length) for length in lengths]
        cells = self._arranged(self.column(part, inner, sum(lengths)))
        ends = itertools.pairwise(itertools.accumulate(lengths, initial=0))
        rows: list[Any] = [cells[start:stop] for start, stop in ends]
        if limits.distinct and limits.sorted and part == INT and not is_picked(inner):
            low, high = scalars.int_range(inner)
            return [scalars.strictly_rising(row, low, high) for row in rows]
        if limits.distinct:
            rows = [
                one_row._items(declared, limits, len(row)) if has_repeats(row) else row
                for row in rows
            ]
        rows = list(map(sorted, rows)) if limits.sorted else rows
        return list(map("".join, rows)) if part is LETTER else rows

    def _edges(self, declared: ValueType, limits: Constraints, count: int) -> list[list[int]]:
        assert limits.edges
        least = length_range(declared, limits, False)[0]
        pairs = graphs.edge_list(self._rng, limits.edges, self._style, least, count)
        if limits.of_part(0).sorted:
            pairs = list(map(sorted, pairs))
        if weight := limits.edges.weight:
            weights = self.column(declared.parts[0].part(2), weight, len(pairs))
            pairs = [[*pair, each] for pair, each in zip(pairs, weights, strict=True)]
        return sorted(pairs) if limits.sorted else pairs

    def _calls(self, call: ValueType, limits: Constraints, count: int) -> list[Any]:
        rng, style = self._rng, self._style
        order = method_order(rng, [len(each.parts) for each in call.parts], style, count)
        source = self._with(style, self._room // len(call.parts))
        kinds: dict[tuple[ValueType, Constraints], int] = {}
        waiting, places = [], []
        for at, method in enumerate(call.parts):
            fields = list(zip(method.parts, limits.of_part(at).fields or (), strict=True))
            uses = order.count(at)
            columns = [
                orders.arranged(rng, source.column(*each, uses), style.order, style)
                for each in fields
            ]
            waiting.append(zip([call.methods[at]] * uses, *columns, strict=True))
            places.append(tuple(kinds.setdefault(each, len(kinds)) for each in fields))
        calls = [list(next(waiting[at])) for at in order]
        if style.order == "random":
            reuse_earlier(rng, calls, [places[at] for at in order])
        return calls

    def _arranged(self, cells: list[Any]) -> list[Any]:
        return orders.arranged(self._rng, cells, self._style.inner_order, self._style)

    def _with(self, style: Style, room: int | None = None) -> "ValueGenerator":
        return ValueGenerator(self._rng, style, self._scope, self._room if room is None else room)


def _part_of(declared: ValueType, limits: Constraints) -> tuple[ValueType, Constraints]:
    if declared.kind == STR.kind:
        return LETTER, Constraints(alphabet=limits.alphabet)
    return declared.parts[0], limits.of_part(0)


def _long_enough(value: Any, limits: Constraints) -> Any:
    if len(value) < (limits.min_length or 0):
        raise Unsatisfiable
    return value
