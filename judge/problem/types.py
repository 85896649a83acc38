"""The types that a signature may declare, and whether a plain value has one."""

import ast
import functools
import itertools
import re
from typing import Any

import msgspec

from judge.calling.nodes import CLASSES, name_in_solutions
from judge.calling.values import INT_DICT, Shape
from judge.errors import did_you_mean
from judge.problem.flat_forms import fault_in_flat_form

SCALARS = {"int": int, "float": float, "bool": bool, "str": str}
NODES = tuple(CLASSES)
TYPE_WORDS = (*SCALARS, *NODES, "list", "tuple", "dict", "set", "None")
KNOWN_TYPES = (
    "int, float, bool, str, list[T], tuple[A, B], set[T], dict[str, T], dict[int, T], T | None, "
    "TreeNode, ListNode, GraphNode and RandomNode"
)
MAX_TYPE_LENGTH = 120
INT_KEY = re.compile(r"0|-?[1-9][0-9]{0,400}")


class ValueType(msgspec.Struct, frozen=True):
    """The only part of a dict or a node is the type of its values.

    No spec can write two further kinds. A "call" is a method's name and then its arguments: it has
    a tuple type for each of `methods`. "any" is the result of a call, whose method says the type.
    """

    kind: str
    parts: tuple["ValueType", ...] = ()
    optional: bool = False
    int_keys: bool = False
    methods: tuple[str, ...] = ()

    def part(self, place: Any) -> "ValueType":
        """The type of the item at this index or key."""
        return self.parts[place if self.kind == "tuple" else 0]

    @property
    def key_type(self) -> "ValueType":
        return INT if self.int_keys else STR

    @property
    def flat(self) -> "ValueType":
        """The type of the lists that stand for a node or a set. Any other type is its own."""
        if self.kind not in (*NODES, "set"):
            return self
        (item,) = self.parts
        forms = {
            "TreeNode": msgspec.structs.replace(item, optional=True),
            "GraphNode": ValueType("list", (INT,)),
            "RandomNode": ValueType("tuple", (item, ValueType("int", optional=True))),
        }
        return ValueType("list", (forms.get(self.kind, item),), self.optional)

    def holds(self, *kinds: str) -> bool:
        return self.kind in kinds or any(part.holds(*kinds) for part in self.parts)

    def __str__(self) -> str:
        """As a solution would annotate it, except that a node may be None too."""
        if self.kind in NODES:
            return name_in_solutions(self.kind)
        parts = [self.key_type.kind] * (self.kind == "dict") + [str(part) for part in self.parts]
        written = f"{self.kind}[{', '.join(parts)}]" if parts else self.kind
        return f"{written} | None" if self.optional else written


INT, STR, NONE, ANY = map(ValueType, ("int", "str", "None", "any"))


@functools.cache
def parse_type(text: str) -> ValueType:
    try:
        if len(text) > MAX_TYPE_LENGTH:
            raise SyntaxError
        if text.strip() in ("None", "null"):
            return NONE
        return _from_syntax(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError):
        hint = _suggestion(text[:MAX_TYPE_LENGTH])
        raise ValueError(f"`{text[:80]}` is not a type.{hint} Use {KNOWN_TYPES}") from None


def _suggestion(text: str) -> str:
    words = {word.lower(): word for word in TYPE_WORDS}
    for word in re.findall(r"\w+", text):
        if word not in TYPE_WORDS:
            return did_you_mean(words.get(word.lower(), word), TYPE_WORDS)
    return ""


def _from_syntax(node: ast.expr) -> ValueType:
    match node:
        case ast.Name(id=name) if name in SCALARS:
            return ValueType(name)
        case ast.Name(id=name) if name in NODES:
            return ValueType(name, (INT,))
        case ast.Subscript(ast.Name(id="TreeNode" | "ListNode" as kind), ast.Name(id=name)):
            if name in SCALARS:
                return ValueType(kind, (ValueType(name),))
        case ast.BinOp(left=left, op=ast.BitOr(), right=ast.Constant(value=None)):
            # No node is `[]`, so it needs no second form.
            found = _from_syntax(left)
            return msgspec.structs.replace(found, optional=found.kind not in NODES)
        case ast.Subscript(value=ast.Name(id="list"), slice=item):
            return ValueType("list", (_from_syntax(item),))
        case ast.Subscript(value=ast.Name(id="set"), slice=item):
            if not (found := _from_syntax(item)).holds("list", "dict", "set", *NODES):
                return ValueType("set", (found,))
        case ast.Subscript(value=ast.Name(id="tuple"), slice=ast.Tuple(elts=[_, *_] as fields)):
            return ValueType("tuple", tuple(map(_from_syntax, fields)))
        case ast.Subscript(ast.Name(id="dict"), ast.Tuple(elts=[ast.Name(id=key), value])):
            if key in ("str", "int"):
                return ValueType("dict", (_from_syntax(value),), int_keys=key == "int")
    raise SyntaxError


def type_mismatch(value: Any, declared: ValueType, name: str) -> str | None:
    """A clause such as "x[2] is a str, not an int", or None if the plain value has the type."""
    kind, actual = declared.kind, type(value)
    if kind == "any" or (value is None and (declared.optional or kind == "None")):
        return None
    if kind in SCALARS:
        if actual is SCALARS[kind] or (kind == "float" and actual is int):
            return None
    elif kind == "dict" and actual is dict:
        for key in value if declared.int_keys else ():
            if not INT_KEY.fullmatch(key):
                return f"{name} has the key {key[:60]!r}, which is not an int"
        part = declared.parts[0]
        items = ((f"{name}[{key_text(key, declared)}]", value[key], part) for key in value)
        return _first_mismatch(items)
    elif kind == "list" and actual is list:
        part = declared.parts[0]
        if set(map(type, value)) <= {SCALARS.get(part.kind), part.optional and type(None)}:
            return None
        if part.kind == "list" and set(map(type, value)) == {list}:
            # Many short rows are checked far sooner as one.
            if not type_mismatch([*itertools.chain.from_iterable(value)], part, name):
                return None
        elif not any(type_mismatch(item, part, name) for item in value):
            return None
        return _first_mismatch((f"{name}[{at}]", item, part) for at, item in enumerate(value))
    elif kind == "tuple" and actual is list:
        if len(value) != len(declared.parts):
            return f"{name} has {len(value)} items, not the {len(declared.parts)} of {declared}"
        names = (f"{name}[{at}]" for at in range(len(value)))
        return _first_mismatch(zip(names, value, declared.parts, strict=True))
    elif kind == "call" and actual is list:
        return _call_mismatch(value, declared, name)
    elif kind in (*NODES, "set") and actual is list:
        mismatch = type_mismatch(value, declared.flat, name)
        if mismatch and kind in ("TreeNode", "ListNode"):
            values = (each for each in value if each is not None or kind == "ListNode")
            where = f"{name} has a node whose value"
            return _first_mismatch((where, each, declared.parts[0]) for each in values)
        return mismatch or fault_in_flat_form(kind, value, name)
    found = "None" if value is None else with_article(actual.__name__)
    wanted = {"call": "a list of a method's name and its arguments", "None": "None"}.get(kind)
    wanted = f"the flat form of a {declared}, which is a list" if kind in NODES else wanted
    return f"{name} is {found}, not {wanted or with_article(str(declared))}"


def _call_mismatch(call: list[Any], declared: ValueType, name: str) -> str | None:
    if not call or call[0] not in declared.methods:
        return f"{name} must start with a method's name: {', '.join(declared.methods)}"
    parts = declared.parts[declared.methods.index(call[0])].parts
    if len(call) - 1 != len(parts):
        wanted = f"{len(parts)} argument{'s' * (len(parts) != 1)}"
        return f"{name} calls {call[0]}, which takes {wanted}, with {len(call) - 1}"
    for at, part in enumerate(parts, 1):
        if type(call[at]) is not SCALARS.get(part.kind) and (
            mismatch := type_mismatch(call[at], part, f"{name}[{at}]")
        ):
            return mismatch
    return None


def _first_mismatch(items: Any) -> str | None:
    for name, item, declared in items:
        if mismatch := type_mismatch(item, declared, name):
            return mismatch
    return None


def key_text(key: str, declared: ValueType) -> str:
    """A dict's key as a solution has it. In plain data, even an int key is a string."""
    return key[:60] if declared.int_keys else repr(key[:60])


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeio" else f"a {noun}"


def shape_of(declared: ValueType, whole: bool = False) -> Shape:
    """If `whole`, it names every container, so that making a value plain copies it."""
    if declared.kind in NODES:
        return declared.kind, ()
    if declared.kind == "call" or not declared.parts:
        return None
    parts = tuple(shape_of(part, whole) for part in declared.parts)
    kind = INT_DICT if declared.int_keys else declared.kind
    return (kind, parts) if whole or kind not in ("list", "dict") or any(parts) else None
