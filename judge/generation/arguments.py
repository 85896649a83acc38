"""Small inputs made from types and constraints alone, and small changes to an input."""

from random import Random
from typing import Any

from judge.generation.inputs import InputGenerator
from judge.generation.scalars import Unsatisfiable
from judge.generation.style import random_styles
from judge.generation.trees import tree_of
from judge.generation.values import ValueGenerator
from judge.problem.constraints import Constraints
from judge.problem.flat_forms import children_in, flat_tree, in_order, values_in
from judge.problem.model import Args
from judge.problem.signature import Signature
from judge.problem.types import ValueType

SIZES = (2, 3, 4, 4, 6, 6, 10, 20, 60)
TRIES = 10


class ArgumentGenerator:
    """Its inputs meet the constraints. The rules are left to its callers."""

    def __init__(self, rng: Random, sizes: tuple[int, ...] = SIZES) -> None:
        self._rng, self._sizes = rng, sizes
        self._inputs: InputGenerator | None = None

    def args(self, signature: Signature) -> Args:
        """Empty if none was found."""
        for _ in range(TRIES):
            styles = random_styles(self._rng, signature, self._rng.choice(self._sizes))
            if args := self._generator(signature).draw(self._rng, styles):
                return args
        return {}

    def near(self, args: Args, signature: Signature) -> Args:
        """An input with one thing changed: a way past rules that chance seldom meets.

        Any argument that depends on the changed one, and no longer fits, is drawn again.
        """
        rng, inputs, scope = self._rng, self._generator(signature), signature.scope(args)
        styles = random_styles(rng, signature, rng.choice(self._sizes[:4]))
        for _ in range(TRIES):
            name, declared, _ = argument = rng.choice(signature.arguments)
            limits = inputs.limits(argument, dict(scope), scope[name])
            change = _Change(rng, ValueGenerator(rng, styles[name], scope))
            try:
                value = change.of(args[name], declared, limits)
            except Unsatisfiable:
                continue
            changed = inputs.draw(rng, styles, {**args, name: value})
            if changed and changed[name] == value != args[name]:
                return changed
        return args

    def _generator(self, signature: Signature) -> InputGenerator:
        if self._inputs is None or self._inputs.signature is not signature:
            self._inputs = InputGenerator(signature)
        return self._inputs


class _Change:
    """The result has the type, and is well formed."""

    def __init__(self, rng: Random, values: ValueGenerator) -> None:
        self._rng, self._values = rng, values

    def of(self, value: Any, declared: ValueType, limits: Constraints) -> Any:
        rng, kind = self._rng, declared.kind
        if kind == "int" and value is not None and rng.random() < 0.6:
            return value + rng.choice([-1, 1])
        if kind == "call":
            at = declared.methods.index(value[0])
            if len(value) > 1 and rng.random() < 0.6:
                return [value[0], *self.of(value[1:], declared.parts[at], limits.of_part(at))]
            at = rng.randrange(len(declared.methods))
            return [declared.methods[at], *self._fresh(declared.parts[at], limits.of_part(at))]
        if not value or not isinstance(value, list | str) or limits.one_of is not None:
            return self._fresh(declared, limits)
        if kind == "tuple":
            at = rng.randrange(len(value))
            item = self.of(value[at], declared.parts[at], limits.of_part(at))
            return [*value[:at], item, *value[at + 1 :]]
        if kind == "TreeNode":
            return self._tree(list(value), declared, limits)
        if kind in ("GraphNode", "RandomNode", "set"):
            length = max(0, len(values_in(kind, value)) + rng.choice([-1, 0, 1]))
            return self._values.collection(declared, limits, length)
        items = self._items(list(value), declared, limits)
        items = sorted(items) if limits.sorted else items
        return "".join(items) if kind == "str" else items

    def _items(self, items: list[Any], declared: ValueType, limits: Constraints) -> list[Any]:
        rng = self._rng
        at, other = rng.randrange(len(items)), rng.randrange(len(items))
        if declared.kind == "str":
            letter = Constraints(alphabet=limits.alphabet, min_length=1, max_length=1)
            item = self._fresh(declared, letter)
        else:
            item = self.of(items[at], declared.parts[0], limits.of_part(0))
        match rng.randrange(6):
            case 0:
                items[at], items[other] = items[other], items[at]
            case 1:
                items.insert(rng.randint(0, len(items)), item)
            case 2:
                del items[at]
            case 3:
                items[at] = items[other]
            case _:
                items[at] = item
        return items

    def _tree(self, flat: list[Any], declared: ValueType, limits: Constraints) -> list[Any]:
        rng, children = self._rng, children_in(flat)
        node, values = rng.choice(list(children)), list(flat)
        match rng.randrange(5):
            case 0:
                return tree_of(rng, [flat[at] for at in in_order(0, children)], "random")
            case 1:
                children[node][rng.randrange(2)] = None
            case 2:
                values.append(self.of(flat[node], declared.parts[0], limits.of_part(0)))
                children[node][rng.randrange(2)], children[len(flat)] = len(flat), [None, None]
            case 3:
                values[node] = flat[rng.choice(list(children))]
            case _:
                values[node] = self.of(flat[node], declared.parts[0], limits.of_part(0))
        return flat_tree(0, children, values)

    def _fresh(self, declared: ValueType, limits: Constraints) -> Any:
        return self._values.column(declared, limits, 1)[0]
