"""Constraints are declared once, and both checked and put into words from here."""

import string
from collections.abc import Hashable, Iterator
from typing import Any

import msgspec

from judge.problem.types import ValueType

SIZED = ("str", "list", "dict")
APPLIES_TO = {
    "min": ("int", "float"),
    "max": ("int", "float"),
    "min_length": SIZED,
    "max_length": SIZED,
    "alphabet": ("str",),
    "distinct": ("list",),
    "same_length": ("list",),
    "items": ("list", "dict"),
    "keys": ("dict",),
    "fields": ("tuple",),
}
NAMED_ALPHABETS = {
    string.ascii_lowercase: "a–z",
    string.ascii_uppercase: "A–Z",
    string.digits: "0–9",
}
KEY_TYPE = ValueType("str")


class Constraints(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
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

    def of_part(self, position: int) -> "Constraints":
        """The constraints on a tuple's field, or on every item of a list or dict."""
        return self.fields[position] if self.fields else self.items or UNCONSTRAINED


UNCONSTRAINED = Constraints()


def misdeclared(limits: Constraints, declared: ValueType) -> str | None:
    """Why these constraints make no sense for the type, if they do not."""
    for key, kinds in APPLIES_TO.items():
        value = getattr(limits, key)
        if value is not None and value is not False and declared.kind not in kinds:
            return f"`{key}` does not apply to {declared}"
    for low, high in (limits.min, limits.max), (limits.min_length, limits.max_length):
        if low is not None and high is not None and low > high:
            return f"the lower bound {low} is above the upper bound {high}"
    if limits.fields is not None and len(limits.fields) != len(declared.parts):
        return f"`fields` needs {len(declared.parts)} entries for {declared}"
    if limits.same_length and (declared.parts[0].kind not in SIZED or declared.parts[0].optional):
        return f"`same_length` does not apply to {declared}"
    nested = [(limits.of_part(at), part) for at, part in enumerate(declared.parts)]
    nested += [(limits.keys, KEY_TYPE)] if limits.keys else []
    return next(filter(None, (misdeclared(*each) for each in nested)), None)


def violation(value: Any, limits: Constraints, name: str) -> str | None:
    """A clause that says which constraint a well-typed value breaks, or None."""
    if value is None:
        return None
    if isinstance(value, int | float):
        return _outside(value, limits.min, limits.max, name)
    if broken := _outside(len(value), limits.min_length, limits.max_length, f"len({name})"):
        return broken
    if limits.alphabet is not None and (stray := value.strip(limits.alphabet)):
        return f"{name} holds {stray[0]!r}, which is not one of {_alphabet(limits.alphabet)}"
    if limits.distinct and len(set(map(_hashable, value))) < len(value):
        return f"{name} holds an item twice"
    if limits.same_length and len(set(map(len, value))) > 1:
        return f"the items of {name} differ in length"
    if limits.keys:
        for key in value:
            if broken := violation(key, limits.keys, f"the key {key!r} of {name}"):
                return broken
    if limits.items or limits.fields:
        for at, item in value.items() if isinstance(value, dict) else enumerate(value):
            part = limits.of_part(at)
            # The name is built only for the item that needs it.
            if violation(item, part, name):
                return violation(item, part, f"{name}[{at!r}]")
    return None


def _hashable(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, _hashable(item)) for key, item in value.items())
    hashable: Hashable = tuple(map(_hashable, value)) if isinstance(value, list) else value
    return hashable


def _outside(number: float, low: float | None, high: float | None, name: str) -> str | None:
    if low is not None and number < low:
        return f"{name} is {number}, below the least allowed, {low:,}"
    if high is not None and number > high:
        return f"{name} is {number}, above the most allowed, {high:,}"
    return None


def in_words(limits: Constraints, name: str, indices: str = "ijklmn") -> Iterator[str]:
    """A line of Markdown for each constraint."""
    yield from _range_in_words(limits.min, limits.max, name)
    yield from _range_in_words(limits.min_length, limits.max_length, f"len({name})")
    if limits.alphabet is not None:
        yield f"`{name}` uses only {_alphabet(limits.alphabet)}"
    if limits.distinct:
        yield f"The items of `{name}` are distinct"
    if limits.same_length:
        yield f"The items of `{name}` are equally long"
    if limits.keys:
        yield from in_words(limits.keys, f"key of {name}")
    if limits.items:
        yield from in_words(limits.items, f"{name}[{indices[0]}]", indices[1:] + indices[0])
    for position, field in enumerate(limits.fields or ()):
        yield from in_words(field, f"{name}[{position}]", indices)


def _range_in_words(low: float | None, high: float | None, name: str) -> Iterator[str]:
    if low is not None and low == high:
        yield f"`{name} == {low:,}`"
    elif low is not None or high is not None:
        before = "" if low is None else f"{low:,} <= "
        after = "" if high is None else f" <= {high:,}"
        yield f"`{before}{name}{after}`"


def _alphabet(letters: str) -> str:
    return NAMED_ALPHABETS.get("".join(sorted(letters))) or ", ".join(letters)
