"""Which variables index which containers, read from the code and never guessed from values."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.sandbox.inside.names import FUNCTIONS

MAX_AXES = 2
MAX_CONSTANT = 10**9
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Pointer(NamedTuple):
    # Each is a name, or a name with attributes, such as `self.heap`.
    variable: str
    container: str
    # 1 for the `c` of `grid[r][c]`.
    axis: int
    offset: int = 0


def pointers_in(scope: ast.AST) -> list[dict[str, Any]]:
    nodes = list(_own_nodes(scope))
    assigned = [pair for node, _ in nodes for pair in _assignments(node)]
    lengths = {name for name, value in assigned if _measured(value)}
    found = {
        pointer
        for node, hidden in nodes
        for pointer in _pointers_of(node)
        if not {pointer.variable, pointer.container} & hidden and pointer.variable not in lengths
    }
    relatives = [
        pair
        for name, value in assigned
        for pair in _relatives(name, value)
        if pair[1] not in lengths
    ]
    while more := {
        each._replace(variable=heir)
        for each in found
        for known, heir in relatives
        if each.variable == known
    }.difference(found):
        found |= more
    # `i` beside `i - 1` is one pointer.
    nearest_last = sorted(found, key=lambda each: (-abs(each.offset), each))
    return [each._asdict() for each in sorted({each[:3]: each for each in nearest_last}.values())]


def lookups_in(statement: ast.AST) -> list[dict[str, Any]]:
    """The items that a statement names, where each index is a sum that a player can work out."""
    nodes = list(_own_nodes(statement, with_body=False))
    rows = {id(node.value) for node, _ in nodes if isinstance(node, ast.Subscript)}
    found = []
    for node, hidden in nodes:
        if not isinstance(node, ast.Subscript) or id(node) in rows:
            continue
        container, indexes = _subscripts(node)
        sums = [_terms(index) for index in indexes]
        names = {term for terms in sums for _, term in terms or ()}
        if container and all(sums) and not hidden & {container, *names}:
            is_written = not isinstance(node.ctx, ast.Load)
            found.append({"container": container, "indexes": sums, "is_written": is_written})
    return found


def _own_nodes(root: ast.AST, with_body: bool = True) -> Iterator[tuple[ast.AST, frozenset[str]]]:
    """Those outside any inner function, each with the names that comprehensions hide from it."""
    waiting = [(child, frozenset[str]()) for child in ast.iter_child_nodes(root)]
    while waiting:
        node, hidden = waiting.pop()
        if isinstance(node, FUNCTIONS) or (isinstance(node, ast.stmt) and not with_body):
            continue
        if isinstance(node, COMPREHENSIONS):
            targets = (part for each in node.generators for part in ast.walk(each.target))
            hidden |= {part.id for part in targets if isinstance(part, ast.Name)}
        yield node, hidden
        waiting += ((child, hidden) for child in ast.iter_child_nodes(node))


def _pointers_of(node: ast.AST) -> Iterator[Pointer]:
    uses: list[tuple[ast.expr | None, ast.expr]] = []
    match node:
        case ast.Subscript(slice=ast.Slice() as part):
            uses = [(part.lower, node.value), (part.upper, node.value)]
        case ast.Subscript():
            uses = [(node.slice, node.value)]
        case ast.For(
            target=ast.Tuple(elts=[index, _]),
            iter=ast.Call(func=ast.Name(id="enumerate"), args=[items], keywords=[]),
        ):
            uses = [(index, items)]
        case ast.For(iter=ast.Call(func=ast.Name(id="range"), args=[*_, size])):
            uses = [(node.target, measured)] if (measured := _measured(size)) else []
    for expression, indexed in uses:
        container, outer = _subscripts(indexed)
        variable = _leading_variable(expression)
        is_row = not any(isinstance(each, ast.Slice) for each in outer)
        if variable and container and is_row and len(outer) < MAX_AXES:
            is_item = isinstance(node, ast.Subscript) and expression is node.slice
            yield Pointer(variable, container, len(outer), _offset(expression) if is_item else 0)


def _offset(index: ast.expr | None) -> int:
    terms = (index and _terms(index)) or []
    numbers = [sign * term for sign, term in terms if isinstance(term, int)]
    return sum(numbers) if len(numbers) == len(terms) - 1 else 0


def _assignments(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    if not isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr) or not node.value:
        return
    for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
        pairs = [(target, node.value)]
        if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
            pairs = list(zip(target.elts, node.value.elts, strict=False))
        yield from ((name, value) for each, value in pairs if (name := _path(each)))


def _relatives(name: str, value: ast.expr) -> Iterator[tuple[str, str]]:
    """Pairs in which the second is an index of whatever the first is."""
    if halved := _halved(value):
        # `mid = (lo + hi) // 2`, or `lo + (hi - lo) // 2`.
        for _, term in _terms(halved) or ():
            if isinstance(term, str):
                yield name, term
    elif source := _leading_variable(value):
        # `nr = r + dr`.
        yield name, source
        # `lo = mid + 1`, but not `width = right - left`.
        if sum(isinstance(term, str) for _, term in _terms(value) or ()) == 1:
            yield source, name


def _halved(value: ast.expr) -> ast.expr | None:
    match value:
        case ast.BinOp(op=ast.FloorDiv(), right=ast.Constant(value=2)):
            return value.left
        case ast.BinOp(op=ast.RShift(), right=ast.Constant(value=1)):
            return value.left
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return _halved(value.right)
    return None


def _measured(value: ast.expr) -> ast.expr | None:
    match value:
        case ast.Call(func=ast.Name(id="len"), args=[items]):
            return items
    return None


def _leading_variable(index: ast.expr | None) -> str | None:
    """The `i` of `i`, `i + 1` or `i - coin`."""
    while isinstance(index, ast.BinOp) and isinstance(index.op, ast.Add | ast.Sub):
        index = index.left
    return _path(index) if index else None


def _terms(index: ast.expr, sign: int = 1) -> list[tuple[int, str | int]] | None:
    match index:
        case ast.Constant(value=int(number)) if number < MAX_CONSTANT:
            return [(sign, int(number))]
        case ast.UnaryOp(op=ast.USub()):
            return _terms(index.operand, -sign)
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            left = _terms(index.left, sign)
            right = _terms(index.right, sign if isinstance(index.op, ast.Add) else -sign)
            return left + right if left and right else None
    return [(sign, name)] if (name := _path(index)) else None


def _subscripts(node: ast.expr) -> tuple[str | None, list[ast.expr]]:
    indexes: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        indexes.insert(0, node.slice)
        node = node.value
    return _path(node), indexes


def _path(node: ast.expr) -> str | None:
    if isinstance(node, ast.Attribute) and (owner := _path(node.value)):
        return f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None
