"""The types that a signature may declare, and whether a value has one."""

import ast
import functools
import re
from typing import Any

import msgspec

from judge.calling.tuples import Shape
from judge.errors import did_you_mean

SCALARS = {"int": int, "float": float, "bool": bool, "str": str}
TYPE_WORDS = (*SCALARS, "list", "tuple", "dict", "None")
KNOWN_TYPES = "int, float, bool, str, list[T], tuple[A, B], dict[str, T] and T | None"
MAX_TYPE_LENGTH = 120


class ValueType(msgspec.Struct, frozen=True):
    """A dict's only part is the type of its values, since its keys are strings."""

    kind: str
    parts: tuple["ValueType", ...] = ()
    optional: bool = False

    def part(self, place: Any) -> "ValueType":
        """The type of the item at this index or key."""
        return self.parts[place if self.kind == "tuple" else 0]

    def __str__(self) -> str:
        parts = ["str"] * (self.kind == "dict") + [str(part) for part in self.parts]
        written = f"{self.kind}[{', '.join(parts)}]" if parts else self.kind
        return f"{written} | None" if self.optional else written


@functools.cache
def parse_type(text: str) -> ValueType:
    try:
        if len(text) > MAX_TYPE_LENGTH:
            raise SyntaxError
        return _from_syntax(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError):
        hint = _suggestion(text[:MAX_TYPE_LENGTH])
        raise ValueError(f"`{text[:80]}` is not a type.{hint} Use {KNOWN_TYPES}") from None


def _suggestion(text: str) -> str:
    for word in re.findall(r"\w+", text):
        if word not in TYPE_WORDS:
            return did_you_mean(word.lower(), TYPE_WORDS)
    return ""


def _from_syntax(node: ast.expr) -> ValueType:
    match node:
        case ast.Name(id=name) if name in SCALARS:
            return ValueType(name)
        case ast.BinOp(left=left, op=ast.BitOr(), right=ast.Constant(value=None)):
            return msgspec.structs.replace(_from_syntax(left), optional=True)
        case ast.Subscript(value=ast.Name(id="list"), slice=item):
            return ValueType("list", (_from_syntax(item),))
        case ast.Subscript(value=ast.Name(id="tuple"), slice=ast.Tuple(elts=[_, *_] as fields)):
            return ValueType("tuple", tuple(map(_from_syntax, fields)))
        case ast.Subscript(ast.Name(id="dict"), ast.Tuple(elts=[ast.Name(id="str"), value])):
            return ValueType("dict", (_from_syntax(value),))
    raise SyntaxError


def type_mismatch(value: Any, declared: ValueType, name: str) -> str | None:
    """A clause such as "x[2] is a str, not an int", or None if the plain value has the type."""
    if value is None and declared.optional:
        return None
    kind, actual = declared.kind, type(value)
    if kind in SCALARS:
        if actual is SCALARS[kind] or (kind == "float" and actual is int):
            return None
    elif kind == "dict" and actual is dict:
        part = declared.parts[0]
        items = ((f"{name}[{key[:60]!r}]", item, part) for key, item in value.items())
        return _first_mismatch(items)
    elif kind == "list" and actual is list:
        part = declared.parts[0]
        if set(map(type, value)) <= {SCALARS.get(part.kind)}:
            return None
        return _first_mismatch((f"{name}[{at}]", item, part) for at, item in enumerate(value))
    elif kind == "tuple" and actual is list:
        if len(value) != len(declared.parts):
            return f"{name} has {len(value)} items, not the {len(declared.parts)} of {declared}"
        names = (f"{name}[{at}]" for at in range(len(value)))
        return _first_mismatch(zip(names, value, declared.parts, strict=True))
    found = "None" if value is None else with_article(actual.__name__)
    return f"{name} is {found}, not {with_article(str(declared))}"


def _first_mismatch(items: Any) -> str | None:
    for name, item, declared in items:
        if mismatch := type_mismatch(item, declared, name):
            return mismatch
    return None


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeio" else f"a {noun}"


def shape_of(declared: ValueType) -> Shape:
    parts = tuple(map(shape_of, declared.parts))
    return (declared.kind, parts) if declared.kind == "tuple" or any(parts) else None
