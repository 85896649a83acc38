"""Small changes to a model answer: every operator, at every site where it applies."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from judge.calling.nodes import SHORT_NAME
from judge.problem.signature import Signature
from judge.problem.types import NODES

SWAPPED_OPERATORS: dict[type[ast.AST], tuple[Any, ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.Div: (ast.FloorDiv,),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.BitOr: (ast.BitAnd,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitXor: (ast.BitOr,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Break: (ast.Continue,),
    ast.Continue: (ast.Break,),
}
SWAPPED_FUNCTIONS = {"min": "max", "max": "min", "any": "all", "all": "any", "sorted": "list"}
SWAPPED_METHODS = {"popleft": "pop", "appendleft": "append", "extendleft": "extend"}
SWAPPED_LINKS = {"left": "right", "right": "left", "random": "next"}
HEAP_AS_LIST = {"heappop": "pop", "heappush": "append"}
DROPPABLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.Delete, ast.Return, ast.Break, ast.Continue)
NOT_BEHAVIOUR = ("annotation", "returns", "type_params")


class Mutant(Struct, frozen=True):
    # The changed line itself, so that a record of it outlasts edits elsewhere in the file.
    name: str
    line: int
    source: str


def mutants_of(source: str, signature: Signature | None = None) -> list[Mutant]:
    """A signature adds changes that suit its shape, and spares what is no part of the answer."""
    tree = ast.parse(source)
    has_nodes = bool(signature and signature.holds(*NODES))
    spared = _node_classes(tree) if has_nodes else []
    spared += _main_guards(tree) if signature and signature.kind == "program" else []
    spared_ids = {id(node) for each in spared for node in ast.walk(each)}
    seen = {ast.unparse(tree)}
    names: Counter[str] = Counter()
    mutants = []
    for statement, holder, key, node in list(_sites(tree, tree)):
        if id(node) in spared_ids:
            continue
        before = _heading(statement)
        for replacement in (*_replacements(node, key), *(_other_links(node) if has_nodes else ())):
            holder[key] = replacement
            mutated = ast.unparse(ast.fix_missing_locations(tree))
            name = _name(before, replacement if node is statement else statement)
            holder[key] = node
            if mutated not in seen:
                seen.add(mutated)
                names[name] += 1
                numbered = name if names[name] == 1 else f"{name} (#{names[name]})"
                mutants.append(Mutant(numbered, getattr(statement, "lineno", 1), mutated))
    return mutants


def _node_classes(tree: ast.Module) -> list[ast.AST]:
    names = (*NODES, SHORT_NAME)
    return [each for each in tree.body if isinstance(each, ast.ClassDef) and each.name in names]


def _main_guards(tree: ast.Module) -> list[ast.AST]:
    tests = (each.test for each in tree.body if isinstance(each, ast.If))
    return [each for each in tests if ast.unparse(each) == "__name__ == '__main__'"]


def _other_links(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Attribute(value=owner, attr=link, ctx=use) if link in SWAPPED_LINKS:
            yield ast.Attribute(owner, SWAPPED_LINKS[link], use)
        case ast.Attribute(value=owner, attr="next", ctx=ast.Load()):
            yield owner


def _name(before: str, after: ast.AST) -> str:
    if isinstance(after, ast.Pass):
        return f"without: {before}"
    test = getattr(after, "test", None)
    if isinstance(test, ast.Constant):
        return f"{'always' if test.value else 'never'}: {before}"
    return _heading(after)


def _heading(statement: ast.AST) -> str:
    lines = ast.unparse(statement).strip().split("\n")
    return " ".join(lines[:2] if lines[0].startswith("@") else lines[:1]).removesuffix(":")


def _sites(node: ast.AST, statement: ast.AST) -> Iterator[tuple[ast.AST, Any, Any, ast.AST]]:
    """Each node under this one, with its statement, and the list or dict and key that hold it."""
    for field, value in ast.iter_fields(node):
        if field in NOT_BEHAVIOUR:
            continue
        holder: Any = value if isinstance(value, list) else vars(node)
        for key in range(len(value)) if holder is value else [field]:
            child = holder[key]
            if isinstance(child, ast.AST) and not _is_docstring(child):
                own = child if isinstance(child, ast.stmt) else statement
                yield own, holder, key, child
                yield from _sites(child, own)


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _replacements(node: ast.AST, key: str | int) -> Iterator[ast.AST]:
    yield from (swapped() for swapped in SWAPPED_OPERATORS.get(type(node), ()))
    if isinstance(node, DROPPABLE):
        yield ast.Pass()
    if key == "test" and not isinstance(node, ast.Constant):
        yield from (ast.Constant(True), ast.Constant(False))
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.parse(repr(value + step), mode="eval").body for step in (1, -1))
        case ast.Constant(value=str(text)):
            yield ast.Constant(text[:-1] if len(text) > 1 else "?")
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.BoolOp(values=values):
            yield from _without_each(node, "values", values)
        case ast.comprehension(ifs=conditions):
            yield from _without_each(node, "ifs", conditions)
        case ast.Compare(left=left, ops=[first, second], comparators=[middle, right]):
            yield from (
                ast.Compare(left, [first], [middle]),
                ast.Compare(middle, [second], [right]),
            )
        case ast.List(elts=[_, _, *_] as items, ctx=ast.Load()) | ast.Set(elts=[_, _, *_] as items):
            yield from _without_each(node, "elts", items)
        case ast.Attribute(value=owner, attr=method) if method in SWAPPED_METHODS:
            yield ast.Attribute(owner, SWAPPED_METHODS[method], ast.Load())
        case ast.Call():
            yield from _other_calls(node)


def _other_calls(call: ast.Call) -> Iterator[ast.AST]:
    name, arguments = ast.unparse(call.func).removeprefix("heapq."), call.args
    if name in SWAPPED_FUNCTIONS:
        keywords = [] if name == "sorted" else call.keywords
        yield ast.Call(ast.Name(SWAPPED_FUNCTIONS[name], ast.Load()), arguments, keywords)
    elif name in ("abs", "reversed") and arguments:
        yield arguments[0]
    elif name in HEAP_AS_LIST and arguments:
        method = ast.Attribute(arguments[0], HEAP_AS_LIST[name], ast.Load())
        yield ast.Call(method, arguments[1:], [])
    elif name == "range" and len(arguments) == 1:
        yield ast.Call(call.func, [ast.Constant(1), arguments[0]], [])
        yield ast.Call(call.func, [ast.BinOp(arguments[0], ast.Sub(), ast.Constant(1))], [])


def _without_each(node: ast.AST, field: str, items: list[ast.expr]) -> Iterator[ast.AST]:
    for position in range(len(items)):
        changed = copy.copy(node)
        setattr(changed, field, items[:position] + items[position + 1 :])
        yield changed
