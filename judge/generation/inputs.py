"""A whole input in given styles: each argument after those that it depends on."""

from random import Random
from typing import Any

from msgspec.structs import replace

from judge.generation import scalars
from judge.generation.lengths import DEFAULT_LENGTH, is_picked, must_differ, outer_length
from judge.generation.related import related_value
from judge.generation.scalars import Unsatisfiable
from judge.generation.style import Style, Styles
from judge.generation.values import SHARE_OF_NONE, ValueGenerator
from judge.problem.constraints import SIZED, UNCONSTRAINED, Constraints
from judge.problem.expressions import names_in
from judge.problem.flat_forms import values_in
from judge.problem.model import Args
from judge.problem.signature import Argument, Signature
from judge.problem.types import INT, ValueType
from judge.problem.violations import violation


class InputGenerator:
    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self._uses = {each.name: dict(each.constraints.uses()) for each in signature.arguments}
        self._resolved = {
            each.name: each.constraints.resolved({})
            for each in signature.arguments
            if not self._uses[each.name]
        }
        self._doubtful = [
            name
            for name, declared, limits in signature.arguments
            if declared.kind not in SIZED
            or self.uses_own_length(name)
            or not _is_met_by_construction(declared, limits, True)
        ]
        self.has_lengths = any(each.value_type.holds(*SIZED) for each in signature.arguments)
        # Numbers that give the size of something else.
        self.sizes = [name for each in signature.arguments for name in _sizes_in(each.constraints)]

    def draw(self, rng: Random, styles: Styles, kept: Args | None = None) -> Args | None:
        """It meets the constraints, or is None. A `kept` argument stays if it still fits."""
        args: Args = {}
        scope: dict[str, Any] = {}
        try:
            for each in self.signature.in_dependency_order:
                name, style = each.name, styles[each.name]
                value = kept.get(name) if kept else self._related(rng, each, style, args)
                if value is None or not self._fits(value, each, scope):
                    value = self._value(rng, each, style, scope)
                    if name in self._doubtful and not self._fits(value, each, scope):
                        return None
                args[name] = value
                scope[name] = values_in(each.value_type.kind, value)
        except Unsatisfiable:
            return None
        return {name: args[name] for name in self.signature.names}

    def limits(self, argument: Argument, scope: dict[str, Any], own: Any = ()) -> Constraints:
        """Resolved. `own` stands for the argument itself, whose length they may use."""
        known = self._resolved.get(argument.name)
        return known or argument.constraints.resolved({**scope, argument.name: own})

    def uses_own_length(self, name: str) -> bool:
        return name in self._uses[name]

    def _fits(self, value: Any, argument: Argument, scope: dict[str, Any]) -> bool:
        name, declared, _ = argument
        limits = self.limits(argument, scope, values_in(declared.kind, value))
        return not violation(value, declared, limits, name, scope)

    def _related(self, rng: Random, argument: Argument, style: Style, args: Args) -> Any:
        if not (style.relation and args) or argument.name in self.sizes:
            return None
        source = self.signature.argument(list(args)[style.seed % len(args)])
        most = argument.constraints.max_length
        declared = argument.value_type
        return related_value(rng, declared, most, style, source.value_type, args[source.name])

    def _value(self, rng: Random, argument: Argument, style: Style, scope: dict[str, Any]) -> Any:
        name, declared, _ = argument
        if declared.optional and rng.random() < SHARE_OF_NONE:
            return None
        limits, values = self.limits(argument, scope), ValueGenerator(rng, style, scope)
        if limits.one_of is not None:
            return _one_option(rng, values.options(declared, limits), style)
        if declared.kind == "int":
            return self._integer(rng, name, limits, style, scope)
        if declared.kind not in SIZED:
            return values.column(declared, limits, 1)[0]
        if not self.uses_own_length(name):
            return values.collection(declared, limits, outer_length(rng, declared, limits, style))
        outer = Constraints(min_length=limits.min_length, max_length=limits.max_length)
        count = outer_length(rng, declared, outer, style)
        limits = self.limits(argument, scope, [()] * count)
        limits = replace(limits, min_length=count, max_length=count)
        return values.collection(declared, limits, outer_length(rng, declared, limits, style))

    def _integer(
        self, rng: Random, name: str, limits: Constraints, style: Style, scope: dict[str, Any]
    ) -> int:
        if name in self.sizes:
            low, high = scalars.int_range(limits, DEFAULT_LENGTH)
            low, high = max(low, min(0, high)), min(high, max(low, style.size))
            if style.length == "any" and low <= high:
                return rng.randint(low, high)
            return low if style.length == "least" else high
        low, high = scalars.int_range(limits)
        number = scalars.one_integer(rng, low, high, style)
        if limits.differs_from and number == scope[limits.differs_from]:
            return number + 1 if number < high else number - 1
        return number


def _is_met_by_construction(declared: ValueType, limits: Constraints, is_outer: bool) -> bool:
    """Checking costs far more than drawing, so it is kept for constraints that can clash."""
    if limits.edges:
        is_alone = not (limits.items or limits.distinct)
        weight = limits.edges.weight or UNCONSTRAINED
        return is_outer and is_alone and _is_met_by_construction(INT, weight, False)
    if limits.one_of and limits == Constraints(one_of=limits.one_of):
        return True
    is_ordered = limits.permutation or limits.permutation_of or (limits.fields and limits.sorted)
    if is_picked(limits) or is_ordered or declared.kind == "GraphNode":
        return False
    inner = limits.of_part(0)
    has_int_rows = declared == ValueType("list", (INT,)) and None not in (inner.min, inner.max)
    if must_differ(declared, limits) and not (is_outer or (has_int_rows and not is_picked(inner))):
        return False
    parts = [(part, limits.of_part(at)) for at, part in enumerate(declared.parts)]
    parts += [(declared.key_type, limits.keys)] if limits.keys else []
    return all(_is_met_by_construction(*each, False) for each in parts)


def _one_option(rng: Random, options: list[Any], style: Style) -> Any:
    if not options:
        raise Unsatisfiable
    # In a tree's level order, the last are the deepest.
    places = {"min": 0, "max": -1, "high": -1, "middle": len(options) // 2}
    return options[places[style.point]] if style.point in places else rng.choice(options)


def _sizes_in(limits: Constraints) -> list[str]:
    expressions = [limits.length, limits.edges and limits.edges.nodes]
    used = (names_in(each) for each in expressions if isinstance(each, str))
    names = [name for each in used for name, depth in each.items() if not depth]
    return names + [name for inner in limits.inner for name in _sizes_in(inner)]
