"""Edits of operators: another one, one fewer, or other brackets."""

import ast
import itertools
import re
from collections.abc import Iterator

from judge.sandbox.inside.analysis.edits.edit import Edit
from judge.sandbox.inside.analysis.edits.kinds import outer
from judge.sandbox.inside.analysis.edits.source import (
    AND,
    ATOM,
    COMPARISON,
    NOT,
    OR,
    SIGN,
    SUM,
    Source,
    binding_of,
)

SYMBOLS: dict[type, str] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.Pow: "**",
    ast.And: "and",
    ast.Or: "or",
    ast.MatMult: "@",
}
# What each is written in mistake for, the likeliest first.
MEANT = {
    "<": ("<=", ">", "!=", ">=", "=="),
    "<=": ("<", ">=", "==", ">", "!="),
    ">": (">=", "<", "!=", "<=", "=="),
    ">=": (">", "<=", "==", "<", "!="),
    "==": ("!=", "<=", ">=", "<", ">", "is", "in"),
    "!=": ("==", "<", ">", "<=", ">=", "is not", "not in"),
    "in": ("not in", "=="),
    "not in": ("in", "!="),
    "is": ("==", "is not"),
    "is not": ("!=", "is"),
    "+": ("-", "*", "|", "^"),
    "-": ("+", "//", "%"),
    "*": ("+", "**", "//", "/"),
    "/": ("//", "*", "%"),
    "//": ("/", "%", "*", "-"),
    "%": ("//", "&", "*"),
    "**": ("*",),
    "&": ("|", "^", "%", "and"),
    "|": ("&", "^", "+", "or"),
    "^": ("**", "|", "&", "+"),
    "<<": (">>", "*"),
    ">>": ("<<", "//"),
    "and": ("or", "&"),
    "or": ("and", "|", "+"),
}
OPPOSITES = {"<": ">=", "<=": ">", "==": "!=", "in": "not in", "is": "is not"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


def edits(source: Source) -> Iterator[Edit]:
    for node in source.nodes:
        match node:
            case ast.Compare():
                yield from _comparison(source, node)
            case ast.BoolOp():
                yield from _connective(source, node)
            case ast.BinOp():
                yield from _arithmetic(source, node)
            case ast.UnaryOp(operand=operand):
                yield source.replace(2.5, node, source.of(operand), binding_of(operand))
            case ast.IfExp(body=body, orelse=other):
                yield source.swap(3, body, other)
                yield from (
                    source.replace(4.5, node, source.of(each, OR), OR) for each in (body, other)
                )
            case ast.AugAssign() | ast.Assign(targets=[_]):
                yield from _assignment(source, node)
            case ast.Expr(value=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
                yield from between(source, 0, left, right, "==", "=")
            case ast.Expr(value=ast.BinOp(left=left, op=op, right=right)):
                yield from between(source, 0.5, left, right, symbol(op), f"{symbol(op)}=")
        if isinstance(node, ast.expr) and source.is_test(node):
            yield from _truth(source, node)


def symbol(operator: ast.AST) -> str:
    return SYMBOLS[type(operator)]


def between(
    source: Source, cost: float, left: ast.expr, right: ast.expr, old: str, new: str
) -> Iterator[Edit]:
    start, end = source.span(left)[1], source.span(right)[0]
    if found := re.compile(r"\s+".join(map(re.escape, old.split()))).search(
        source.text, start, end
    ):
        if new[0].isalpha() and not source.text[found.start() - 1].isspace():
            new = f" {new} "
        line = source.text.count("\n", 0, found.start()) + 1
        yield Edit(cost, ((*found.span(), new),), (line,), f"{old} => {new}")


def negation(source: Source, node: ast.expr) -> tuple[str, int]:
    """Its opposite, and how tightly that binds."""
    match node:
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return source.of(operand), binding_of(operand)
        case ast.Compare(left=left, ops=[op], comparators=[right]):
            sides = source.of(left, COMPARISON + 1), source.of(right, COMPARISON + 1)
            return f" {OPPOSITES[symbol(op)]} ".join(sides), COMPARISON
    return f"not {source.of(node, NOT)}", NOT


def _others(
    source: Source, left: ast.expr, right: ast.expr, old: str, end: str = ""
) -> Iterator[Edit]:
    for rank, new in enumerate(MEANT.get(old, ())):
        yield from between(
            source, 1 + min(1.2 * rank, 2 + rank / 2), left, right, old + end, new + end
        )


def _comparison(source: Source, node: ast.Compare) -> Iterator[Edit]:
    pairs = itertools.pairwise((node.left, *node.comparators))
    for (left, right), op in zip(pairs, node.ops, strict=True):
        yield from _others(source, left, right, symbol(op))
    match node:
        case ast.Compare(left=left, ops=[ast.Lt() | ast.LtE() as op], comparators=[right]):
            if source.kind(left) == "int":
                yield source.replace(4.5, node, f"0 <= {source.of(node)}", COMPARISON, "0 <=")
        case ast.Compare(left=left, ops=[ast.Eq() | ast.NotEq() as op], comparators=[right]):
            sides = source.of(left, ATOM), source.of(right, ATOM)
            if source.kind(left) == source.kind(right) == "node":
                yield source.replace(
                    3, node, f"{sides[0]}.val {symbol(op)} {sides[1]}.val", COMPARISON
                )
            if isinstance(left, ast.Attribute) and isinstance(right, ast.Attribute):
                new = f"{source.of(left.value)} {symbol(op)} {source.of(right.value)}"
                yield source.replace(3, node, new, COMPARISON)
        case ast.Compare(left=left, ops=[first, second], comparators=[middle, right]):
            one, two, three = (source.of(each, COMPARISON + 1) for each in (left, middle, right))
            halves = f"{one} {symbol(first)} {two}", f"{two} {symbol(second)} {three}"
            yield from (source.replace(4, node, each, COMPARISON) for each in halves)
            for new in (
                f"({halves[0]}) {symbol(second)} {three}",
                f"{one} {symbol(first)} ({halves[1]})",
            ):
                yield source.replace(4, node, new, COMPARISON)
        case ast.Compare(comparators=[one, two, three], ops=[first, middle, last]):
            sides = (
                f"({source.of(node.left)} {symbol(first)} {source.of(one)})",
                f"({source.of(two)} {symbol(last)} {source.of(three)})",
            )
            yield source.replace(3, node, f" {symbol(middle)} ".join(sides), COMPARISON)


def _connective(source: Source, node: ast.BoolOp) -> Iterator[Edit]:
    word, binding = symbol(node.op), binding_of(node)
    parts = [source.of(each, binding + 1) for each in node.values]
    other = "or" if word == "and" else "and"
    for at, (left, right) in enumerate(itertools.pairwise(node.values)):
        yield from _others(source, left, right, word)
        yield source.swap(3, left, right)
        if isinstance(left, ast.Compare) and isinstance(right, ast.Constant):
            # As in `c == "+" or "-"`.
            yield from _spelt_out(source, left, node.values[at + 1 :])
        if len(parts) > 2:
            grouped = f"({parts[at]} {other} {parts[at + 1]})"
            new = f" {word} ".join([*parts[:at], grouped, *parts[at + 2 :]])
            yield source.replace(3.5, node, new, binding)
    if len(parts) > 2:
        yield source.replace(2.5, node, f" {other} ".join(parts), OR)
        yield source.replace(3.5, node, f" {word} ".join([parts[-1], *parts[:-1]]), binding)
    for at, part in enumerate(node.values):
        yield source.replace(3, node, f" {word} ".join(parts[:at] + parts[at + 1 :]), binding)
        if isinstance(part, ast.BoolOp):
            yield from _regrouped(source, node, at, part)
    if isinstance(last := node.values[-1], ast.Compare) and len(parts) == 2:
        # As in `a and b in seen`.
        rest = source.text[source.span(last.left)[1] : source.span(last)[1]]
        yield source.replace(4, node.values[0], f"{parts[0]}{rest}", COMPARISON)


def _spelt_out(source: Source, first: ast.Compare, rest: list[ast.expr]) -> Iterator[Edit]:
    start = f"{source.of(first.left)} {symbol(first.ops[0])}"
    splices = tuple(source.splice(each, f"{start} {source.of(each)}") for each in rest)
    yield Edit(1, splices, (first.lineno,), "spelt out")


def _regrouped(source: Source, node: ast.BoolOp, at: int, part: ast.BoolOp) -> Iterator[Edit]:
    """`a and b or c` as `a and (b or c)`, and the other way about."""
    word, inner_word = f" {symbol(node.op)} ", f" {symbol(part.op)} "
    before = [source.of(each, AND) for each in node.values[:at]]
    after = [source.of(each, AND) for each in node.values[at + 1 :]]
    inside = [source.of(each, AND) for each in part.values]
    if after:
        new = inner_word.join([*inside[:-1], f"({word.join([inside[-1], *after])})"])
        yield source.replace(2.5, node, word.join([*before, new]), OR)
    if before:
        new = inner_word.join([f"({word.join([*before, inside[0]])})", *inside[1:]])
        yield source.replace(2.5, node, word.join([new, *after]), OR)


def _arithmetic(source: Source, node: ast.BinOp) -> Iterator[Edit]:
    left, right, op, binding = node.left, node.right, symbol(node.op), binding_of(node)
    yield from _others(source, left, right, op)
    for kept, dropped in (left, right), (right, left):
        is_one = isinstance(dropped, ast.Constant) and dropped.value == 1
        slip = f"no {op} {source.of(dropped)}"
        yield source.replace(1.5 if is_one else 3.5, node, source.of(kept), binding_of(kept), slip)
    if op not in ("+", "*", "&", "|", "^") or source.kind(node) != "int":
        yield source.swap(2.5, left, right)
    if isinstance(left, ast.BinOp):
        grouped = f"({source.of(left.right, binding)} {op} {source.of(right, binding + 1)})"
        new = f"{source.of(left.left, binding_of(left))} {symbol(left.op)} {grouped}"
        yield source.replace(2.5, node, new, binding_of(left))
    if isinstance(right, ast.BinOp):
        grouped = f"({source.of(left, binding)} {op} {source.of(right.left, binding + 1)})"
        new = f"{grouped} {symbol(right.op)} {source.of(right.right, binding_of(right) + 1)}"
        yield source.replace(2.5, node, new, binding_of(right))
    if op in ("/", "//"):
        top, bottom = source.of(left, binding), source.of(right, binding + 1)
        yield source.replace(2.5, node, f"int({top} / {bottom})", slip="towards 0")
        yield source.replace(3, node, f"({top} + {bottom} - 1) // {bottom}", binding, "up")
    if op == "*":
        yield from _unshared(source, node)


def _unshared(source: Source, node: ast.BinOp) -> Iterator[Edit]:
    for items, count in (node.left, node.right), (node.right, node.left):
        match items:
            case ast.List(elts=[item]) if outer(source.kind(item)) not in ("int", "bool", "str"):
                new = f"[{source.of(item)} for _ in range({source.of(count)})]"
                yield source.replace(0.5, node, new, slip="unshared")


def _assignment(source: Source, node: ast.AugAssign | ast.Assign) -> Iterator[Edit]:
    value = node.value
    target: ast.expr
    if isinstance(node, ast.AugAssign):
        target, op = node.target, symbol(node.op)
        yield from _others(source, target, value, op, "=")
        yield from between(source, 2.5, target, value, f"{op}=", "=")
        name, amount = source.of(target), source.of(value, SUM + 1)
        yield source.replace(4, node, f"{name} = {amount} {op} {name}")
        for best in "max", "min":
            yield source.replace(4.5, node, f"{name} = {best}({name}, {source.of(value, OR)})")
        if op == "+" and outer(source.kind(target)) == "list":
            yield source.replace(3, node, f"{name}.append({source.of(value, OR)})")
        if op == "/":
            yield source.replace(2.5, node, f"{name} = int({name} / {amount})")
        return
    target = node.targets[0]
    if isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.UAdd | ast.USub):
        op = "+" if isinstance(value.op, ast.UAdd) else "-"
        new = f"{source.of(target)} {op}= {source.of(value.operand)}"
        yield source.replace(0.5 if op == "+" else 2, node, new, slip=f"={op}")
    if not isinstance(target, ast.Tuple):
        extra = 0 if source.loop_of(node) or not isinstance(target, ast.Name) else 2
        for cost, op in (2.5, "+="), (4, "*="), (4, "|="), (4.5, "-="), (5, "&="), (5, "^="):
            yield from between(source, cost + extra, target, value, "=", op)


def _truth(source: Source, node: ast.expr) -> Iterator[Edit]:
    """Its opposite, and a test for None in place of one that 0 also fails."""
    match node:
        case ast.UnaryOp(op=ast.Not(), operand=ast.BoolOp(values=[first, *_]) as inside):
            rest = source.text[source.span(first)[1] : source.span(inside)[1]]
            yield source.replace(3.5, node, f"not {source.of(first, NOT)}{rest}", OR)
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield source.replace(
                2.5, node, f"{source.of(operand, SIGN)} is None", COMPARISON, "None"
            )
            if found := _key_and_table(source, operand):
                yield source.replace(2.5, node, " not in ".join(found), COMPARISON, "in")
        case ast.Compare(left=left, ops=[ast.Is() | ast.IsNot() as op], comparators=[_]):
            yield source.replace(3.5, node, "not " * isinstance(op, ast.Is) + source.of(left), NOT)
        case ast.Compare(left=left, ops=[ast.In() | ast.NotIn() as op], comparators=[table]):
            if outer(source.kind(table)) == "dict":
                new = f"{source.of(table, ATOM)}.get({source.of(left, OR)})"
                yield source.replace(3.5, node, "not " * isinstance(op, ast.NotIn) + new, NOT)
        case ast.Compare():
            pass
        case _:
            yield source.replace(2.5, node, *negation(source, node))
            text = source.of(node, COMPARISON + 1)
            yield source.replace(2.5, node, f"{text} is not None", COMPARISON, "None")
            if source.kind(node) == "int":
                for test in "> 0", ">= 0", "!= -1", "> 1", "== 1":
                    yield source.replace(3.5, node, f"{text} {test}", COMPARISON, test)
            if found := _key_and_table(source, node):
                yield source.replace(2.5, node, " in ".join(found), COMPARISON, "in")


def _key_and_table(source: Source, node: ast.expr) -> tuple[str, str] | None:
    match node:
        case (
            ast.Call(func=ast.Attribute(value=table, attr="get"), args=[key, *_])
            | ast.Subscript(value=table, slice=key)
        ):
            return source.of(key, COMPARISON + 1), source.of(table)
    return None
