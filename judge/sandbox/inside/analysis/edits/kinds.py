"""The kinds of value that variables held in a run, and from them those of expressions.

A kind is text such as `int`, `node` or `list:list:int`. The empty one is unknown.
"""

import ast
import itertools
from collections import Counter, deque
from collections.abc import Mapping
from types import FrameType, FunctionType
from typing import Any

SCALARS: dict[type, str] = {int: "int", float: "int", bool: "bool", str: "str"}
COLLECTIONS: dict[type, str] = {
    **{each: each.__name__ for each in (list, tuple, set, deque, dict)},
    frozenset: "set",
}
SEQUENCES = ("list", "tuple", "str", "deque")
MAX_DEPTH = 2
OF_CALLS = {
    **dict.fromkeys(("len", "abs", "sum", "int", "ord", "float", "ceil", "floor", "round"), "int"),
    **dict.fromkeys(("count", "index", "find", "bisect_left", "bisect_right"), "int"),
    **dict.fromkeys(("str", "chr", "join", "lower", "upper", "strip"), "str"),
    **dict.fromkeys(("any", "all", "bool", "isdigit", "isalpha", "isalnum"), "bool"),
    **dict.fromkeys(("sorted", "list", "split"), "list"),
    **dict.fromkeys(("dict", "Counter", "defaultdict"), "dict"),
    **{each: each for each in ("set", "tuple", "deque")},
    "range": "list:int",
}
LINKS = ("next", "prev", "left", "right", "random")


class SeenKinds:
    """By a variable's name, an attribute's after a dot, or a function's before `()`."""

    def __init__(self) -> None:
        self._kinds: dict[str, str] = {}
        self._new: dict[str, str] = {}

    def look_at(self, frame: FrameType, event: str, result: Any) -> None:
        for name, value in list(frame.f_locals.items()):
            self._note(name, value)
            if _kind_of(value, 0) == "node":
                for attribute, part in list(getattr(value, "__dict__", {}).items()):
                    self._note(f".{attribute}", part)
        if event == "return":
            self._note(f"{frame.f_code.co_name}()", result)

    def take_new(self) -> dict[str, str]:
        new, self._new = self._new, {}
        return new

    def _note(self, name: str, value: object) -> None:
        kind, known = _kind_of(value, MAX_DEPTH), self._kinds.get(name, "")
        if kind != known and kind.startswith(known):
            self._kinds[name] = self._new[name] = kind


def _kind_of(value: Any, depth: int) -> str:
    if value is None or type(value) in SCALARS:
        return SCALARS.get(type(value), "")
    for base, kind in COLLECTIONS.items():
        if isinstance(value, base):
            items: Any = dict.values(value) if isinstance(value, dict) else value
            firsts = (
                _kind_of(each, depth - 1) for each in itertools.islice(items, 2 * bool(depth))
            )
            part = max(firsts, key=len, default="")
            return f"{kind}:{part}" if part else kind
    return "function" if isinstance(value, FunctionType | type) or callable(value) else "node"


def outer(kind: str) -> str:
    return kind.partition(":")[0]


def inner(kind: str) -> str:
    return "str" if kind == "str" else kind.partition(":")[2]


def alike(first: str, second: str) -> bool:
    """Both are known, and agree as far as they go."""
    return bool(first and second) and (first.startswith(second) or second.startswith(first))


def kind_of(node: ast.AST, seen: Mapping[str, str]) -> str:
    match node:
        case ast.Constant(value=value):
            return SCALARS.get(type(value), "")
        case ast.Name(id=name):
            return seen.get(name, "int" if name == "inf" else "")
        case ast.Attribute(attr=name):
            usual = "node" if name in LINKS else "int" if name in ("val", "inf") else ""
            return seen.get(f".{name}", usual)
        case ast.Subscript(value=whole, slice=index):
            kind = kind_of(whole, seen)
            return kind if isinstance(index, ast.Slice) else inner(kind)
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            return "bool"
        case ast.UnaryOp(operand=part):
            return kind_of(part, seen)
        case (
            ast.BinOp(left=one, right=other)
            | ast.IfExp(body=one, orelse=other)
            | ast.BoolOp(values=[other, *_, one])
        ):
            return kind_of(one, seen) or kind_of(other, seen)
        case ast.Call():
            return _kind_of_call(node, seen)
        case ast.List() | ast.ListComp() | ast.Tuple() | ast.Set() | ast.Dict():
            return type(node).__name__.lower().removesuffix("comp")
    return ""


def _kind_of_call(call: ast.Call, seen: Mapping[str, str]) -> str:
    name = called_name(call)
    if name in ("min", "max") and call.args:
        kinds = Counter(filter(None, (kind_of(each, seen) for each in call.args)))
        kind = next((each for each, _ in kinds.most_common(1)), "")
        return kind if call.args[1:] else inner(kind)
    if isinstance(call.func, ast.Attribute) and name in ("pop", "popleft", "get"):
        return seen.get(f"{name}()") or inner(kind_of(call.func.value, seen))
    if name == "heappop" and call.args:
        return inner(kind_of(call.args[0], seen))
    return seen.get(f"{name}()") or OF_CALLS.get(name, "node" if name.endswith("Node") else "")


def called_name(call: ast.Call) -> str:
    return str(getattr(call.func, "id", "") or getattr(call.func, "attr", ""))
