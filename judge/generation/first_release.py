"""The first release's inputs for differential testing. They may break the constraints.

Specs of that time keep them, since stronger ones could fail a set that passes `verify --strict`.
"""

import math
import string
from random import Random
from typing import Any

from judge.problem.constraints import UNCONSTRAINED, Constraints
from judge.problem.model import Args
from judge.problem.signature import Signature
from judge.problem.types import ValueType

MAX_LEAVES = 600
TRIES_PER_ITEM = 30


class FirstReleaseGenerator:
    """The values of one input. They share a few tastes, so that rules often hold by chance."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._scale = rng.choice([2, 3, 4, 4, 6, 6, 10, 20, 60])
        self._reach = rng.choice([1, 2, 3, self._scale, self._scale, 2 * self._scale, 100, 10**9])
        self._word_length = rng.choice([None, 1, 2, 2, 3, 3, 4, 10])
        self._letters = rng.choice([2, 2, 3, 3, 4, 100])
        self._favourite = rng.random()
        self._signed = rng.random() < 0.6
        self._alphabets: dict[str, list[str]] = {}
        self._drawn: dict[tuple[str, Constraints], list[Any]] = {}
        self._leaves = 0

    def args(self, signature: Signature) -> Args:
        return {
            each.name: self.value(each.value_type, each.constraints) for each in signature.arguments
        }

    def near(self, args: Args, signature: Signature) -> Args:
        """A valid input with one thing changed: a way past rules that chance seldom meets."""
        each = self._rng.choice(signature.arguments)
        return {
            **args,
            each.name: self._changed(args[each.name], each.value_type, each.constraints),
        }

    def value(self, declared: ValueType, limits: Constraints, length: int | None = None) -> Any:
        rng = self._rng
        if declared.optional and rng.random() < 0.15:
            return None
        if declared.kind == "tuple":
            return [self.value(part, limits.of_part(at)) for at, part in enumerate(declared.parts)]
        if declared.parts:
            return self._collection(declared, limits, length)
        self._leaves += 1
        earlier = self._drawn.setdefault((declared.kind, limits), [])
        if earlier and length is None and rng.random() < self._favourite / 2:
            return rng.choice(earlier)
        earlier.append(self._scalar(declared.kind, limits, length))
        return earlier[-1]

    def _collection(self, declared: ValueType, limits: Constraints, length: int | None) -> Any:
        count = self._length(limits, None) if length is None else length
        part, inner = declared.parts[0], limits.of_part(0)
        word_length = self._word_length if part.kind == "str" else None
        width = self._length(inner, word_length) if limits.same_length else None
        least = count if length is not None else limits.min_length or 0
        items: dict[Any, Any] = {}
        for attempt in range(max(count, TRIES_PER_ITEM * least)):
            if len(items) >= least and (attempt >= count or self._leaves >= MAX_LEAVES):
                break
            # These tastes may allow too few different values, so after a fair try others take over.
            source = self if attempt < 2 * count else FirstReleaseGenerator(self._rng)
            item = source.value(part, inner, width)
            if declared.kind == "dict":
                items[source.value(declared.key_type, limits.keys or UNCONSTRAINED)] = item
            else:
                items[repr(item) if limits.distinct else attempt] = item
        return items if declared.kind == "dict" else list(items.values())

    def _scalar(self, kind: str, limits: Constraints, length: int | None) -> Any:
        rng = self._rng
        if kind == "bool":
            return rng.random() < self._favourite
        if kind == "str":
            alphabet = limits.alphabet or string.ascii_lowercase
            if alphabet not in self._alphabets:
                self._alphabets[alphabet] = rng.sample(alphabet, min(self._letters, len(alphabet)))
            count = self._length(limits, self._word_length) if length is None else length
            return "".join(rng.choices(self._alphabets[alphabet], k=count))
        low = -math.inf if limits.min is None else limits.min
        high = math.inf if limits.max is None else limits.max
        centre = min(max(0, low), high)
        low, high = max(low, centre - self._reach * self._signed), min(high, centre + self._reach)
        at_an_end = rng.random() < 0.1
        if kind == "float":
            exact = float(rng.choice([low, high])) if at_an_end else rng.uniform(low, high)
            return round(exact, 3) if low <= round(exact, 3) <= high else exact
        low, high = math.ceil(low), math.floor(high)
        return rng.choice([low, high]) if at_an_end or low > high else rng.randint(low, high)

    def _length(self, limits: Constraints, liked: int | None) -> int:
        least = limits.min_length or 0
        most = least + self._scale if limits.max_length is None else limits.max_length
        return min(max(liked or least + self._rng.randint(0, self._scale), least), most)

    def _changed(self, value: Any, declared: ValueType, limits: Constraints) -> Any:
        rng = self._rng
        if type(value) is int and rng.random() < 0.5:
            return value + rng.choice([-1, 1])
        if isinstance(value, str) and value and rng.random() < 0.7:
            at = rng.randrange(len(value))
            return value[:at] + self._scalar("str", limits, 1) + value[at + 1 :]
        if not isinstance(value, list) or not value:
            return self.value(declared, limits)
        at, other = rng.randrange(len(value)), rng.randrange(len(value))
        position = at if declared.kind == "tuple" else 0
        item = self._changed(value[at], declared.parts[position], limits.of_part(position))
        swapped = list(value)
        swapped[at], swapped[other] = value[other], value[at]
        replaced = [*value[:at], item, *value[at + 1 :]]
        if declared.kind == "tuple":
            return replaced
        return rng.choice(
            [replaced, replaced, swapped, [*value, item], value[:at] + value[at + 1 :]]
        )
