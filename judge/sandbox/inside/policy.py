"""The compile-time half of the language policy.

It checks names, attributes and imports. Unlike the stock policy it puts no guard on indexing,
iteration or assignment, so accepted code means what it means in CPython, and is as fast.
"""

import ast
from typing import Any

from RestrictedPython.transformer import RestrictingNodeTransformer

from judge.sandbox.inside import rules

# Nodes that the stock policy rewrites, refuses or does not know. Newer ones stay refused.
PLAIN_NODES = frozenset(
    """
    FunctionDef Lambda ClassDef Assign AugAssign AnnAssign Nonlocal For comprehension With
    Call Subscript ExceptHandler TryStar Match match_case MatchSingleton MatchSequence MatchStar
    MatchMapping MatchAs MatchOr TypeAlias TypeVar TypeVarTuple ParamSpec
    """.split()  # noqa: SIM905
)


class Violation(Exception):
    def __init__(self, message: str, line: int) -> None:
        self.message, self.line = message, line


class LeanPolicy(RestrictingNodeTransformer):
    """Raises Violation at the first construct that is not allowed."""

    def __init__(self, tree: ast.Module) -> None:
        super().__init__()
        self._own_names = _bound_names(tree)

    def visit(self, node: ast.AST) -> Any:
        if type(node).__name__ in PLAIN_NODES:
            return self.node_contents_visit(node)
        return super().visit(node)

    def error(self, node: ast.AST, info: str) -> None:
        raise Violation(info, getattr(node, "lineno", 1))

    def not_allowed(self, node: ast.AST) -> None:
        kind = type(node).__name__
        what = "`async` code" if kind.startswith(("Async", "Await")) else f"This syntax ({kind})"
        self.error(node, f"{what} is not available here. Write an ordinary function.")

    def visit_Module(self, node: ast.Module) -> ast.AST:
        self.node_contents_visit(node)
        # Only a docstring and `from __future__` must come before the guard.
        first = int(ast.get_docstring(node, clean=False) is not None)
        for at, statement in enumerate(node.body[first:], first):
            if not (isinstance(statement, ast.ImportFrom) and statement.module == "__future__"):
                call = ast.Expr(ast.Call(ast.Name(rules.GUARD_EVALUATION, ast.Load()), [], []))
                node.body.insert(at, ast.fix_missing_locations(ast.copy_location(call, statement)))
                break
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        # `open` and `dir` are everyday variable names in a search.
        refused_builtin = node.id in rules.REFUSED_BUILTINS and node.id not in self._own_names
        if refused_builtin or node.id in rules.REFUSED_NAMES:
            self.error(node, rules.builtin_refusal(node.id))
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.node_contents_visit(node)
        self._refuse(node, rules.attribute_refusal(node.attr))
        if node.attr not in rules.FORMAT_METHODS or not isinstance(node.ctx, ast.Load):
            return node
        if isinstance(node.value, ast.Constant) and isinstance(node.value.value, str):
            self._refuse(node, rules.format_refusal(node.value.value))
            return node
        guard = ast.Name(rules.GUARDED_GETATTR, ast.Load())
        call = ast.Call(guard, [node.value, ast.Constant(node.attr)], [])
        return ast.fix_missing_locations(ast.copy_location(call, node))

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.AST:
        # Checked but not rewritten, since a pattern cannot hold a call.
        for part in ast.walk(node):
            if isinstance(part, ast.Attribute):
                self._refuse(part, rules.attribute_refusal(part.attr))
        return node

    def visit_MatchClass(self, node: ast.MatchClass) -> ast.AST:
        for name in node.kwd_attrs:
            self._refuse(node, rules.attribute_refusal(name))
        return self.node_contents_visit(node)

    def visit_Import(self, node: ast.Import) -> ast.AST:
        for alias in node.names:
            self._refuse(node, rules.module_refusal(alias.name))
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        self._refuse(node, rules.module_refusal("." * node.level + (node.module or "")))
        for alias in node.names:
            self._refuse(node, rules.attribute_refusal(alias.name))
        return node

    def _refuse(self, node: ast.AST, refusal: str | None) -> None:
        if refusal:
            self.error(node, refusal)


def _bound_names(tree: ast.Module) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                names.add(name)
            case ast.MatchMapping(rest=str(rest)):
                names.add(rest)
            case ast.alias():
                names.add(node.asname or node.name)
                if node.name == "*":
                    names.add("compile")  # from re
            case _ if isinstance(own := getattr(node, "name", None), str):
                names.add(own)
    return names
