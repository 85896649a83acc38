"""Rewrites a solution so that it tells a watcher of each loop, call and comparison."""

import ast
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

# Not an identifier, so a solution can neither call nor replace it.
WATCHER = "<watcher>"
CLOCKS = frozenset(("time", "monotonic", "perf_counter", "process_time", "thread_time", "now"))
Node = TypeVar("Node", bound=ast.AST)


class LoopSite(NamedTuple):
    first_line: int
    last_line: int
    is_while: bool
    # Names that the loop adds to and never reads, so that they cannot make it end.
    accumulators: frozenset[str]


class Watching(ast.NodeTransformer):
    def __init__(self) -> None:
        self.loops: list[LoopSite] = []
        self.reads_the_clock = False
        self._comparisons = 0

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        # A generator's call ends long before its body does.
        if not _yields(node):
            leave: list[ast.stmt] = [_at(node, ast.Expr(_tell(node, "leave")))]
            enter = _at(node, ast.Expr(_tell(node, "call")))
            node.body = [enter, _at(node, ast.Try(node.body, [], [], leave))]
        return node

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        node.test = self._tested(node.test)
        return self.visit_For(node)

    def visit_For(self, node: ast.For | ast.While) -> list[ast.stmt]:
        is_while = isinstance(node, ast.While)
        site = LoopSite(node.lineno, node.end_lineno or node.lineno, is_while, _accumulators(node))
        self.generic_visit(node)
        # Whoever takes its values decides when such a loop ends.
        if _yields(node):
            node.body.insert(0, _at(node, ast.Expr(_tell(node, "step"))))
            return [node]
        number = ast.Constant(len(self.loops))
        self.loops.append(site)
        name = f"<loop {len(self.loops)}>"
        start = ast.Assign([ast.Name(name, ast.Store())], _tell(node, "loop", number))
        if isinstance(node, ast.For):
            node.iter = _tell(node, "over", node.iter, whom=name)
        node.body.insert(0, _at(node, ast.Expr(_tell(node, "turn", whom=name))))
        return [_at(node, start), node]

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, _tell(node.iter, "step"))
        return node

    def visit_If(self, node: ast.If | ast.IfExp) -> ast.AST:
        node.test = self._tested(node.test)
        return self.generic_visit(node)

    visit_IfExp = visit_If

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        node.values[:-1] = map(self._tested, node.values[:-1])
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[0], ast.In | ast.NotIn):
            node.comparators[0] = self._noted("searched", node.comparators[0])
        elif not isinstance(node.ops[0], ast.Is | ast.IsNot):
            node.left = _tell(node.left, "left", node.left)
            node.comparators = [self._noted("right", each) for each in node.comparators]
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        # A number that nears its modulus or its mask is about to wrap round.
        if isinstance(node.op, ast.Mod | ast.BitAnd):
            node.left = _tell(node.left, "left", node.left)
            node.right = self._noted("right", node.right)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        self.reads_the_clock |= name.removesuffix("_ns") in CLOCKS and not node.args
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        self.reads_the_clock |= node.module == "time" and any(each.asname for each in node.names)
        return node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.AST:
        """A pattern cannot hold a call."""
        return node

    def _tested(self, test: ast.expr) -> ast.expr:
        if isinstance(test, ast.BoolOp):
            test.values[-1] = self._tested(test.values[-1])
        elif isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            test.operand = self._tested(test.operand)
        elif not isinstance(test, ast.Compare | ast.Constant):
            return self._noted("tested", test)
        return test

    def _noted(self, how: str, value: ast.expr) -> ast.expr:
        self._comparisons += 1
        return _tell(value, how, ast.Constant(self._comparisons), value)


def _tell(at: ast.AST, what: str, *arguments: ast.expr, whom: str = WATCHER) -> ast.expr:
    method = ast.Attribute(ast.Name(whom, ast.Load()), what, ast.Load())
    return _at(at, ast.Call(method, list(arguments), []))


def _at(place: ast.AST, node: Node) -> Node:
    """On the first line alone: a method call takes the line on which it ends."""
    line = getattr(place, "lineno", 1)
    vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return ast.fix_missing_locations(node)


def _yields(node: ast.AST) -> bool:
    return any(isinstance(each, ast.Yield | ast.YieldFrom) for each in _in_this_scope(node))


def _in_this_scope(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.FunctionDef | ast.Lambda):
            yield from _in_this_scope(child)


def _accumulators(loop: ast.AST) -> frozenset[str]:
    added_to: list[ast.Name] = []
    for node in ast.walk(loop):
        match node:
            case ast.AugAssign(target=ast.Name() as name, op=ast.Add() | ast.Sub()):
                added_to.append(name)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name() as name, "append" | "add"))):
                added_to.append(name)
    names = (node for node in ast.walk(loop) if isinstance(node, ast.Name))
    used_otherwise = {name.id for name in names if name not in added_to}
    return frozenset(name.id for name in added_to) - used_otherwise
