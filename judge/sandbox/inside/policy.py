"""The compile-time half of the language policy.

It checks names and attributes. Unlike the stock policy it puts no guard on indexing, iteration or
assignment, so accepted code means what it means in CPython, and is as fast. Modules are checked
when they are imported, by the guards.
"""

import ast
import re
import unicodedata
from typing import Any

from RestrictedPython.transformer import RestrictingNodeTransformer

from judge.sandbox.inside import rules

# Nodes that the stock policy rewrites, refuses or does not know. Newer ones stay refused.
PLAIN_NODES = frozenset(
    """
    FunctionDef Lambda ClassDef Assign AugAssign AnnAssign Nonlocal For comprehension With
    Call Subscript ExceptHandler TryStar Match match_case MatchSingleton MatchSequence MatchStar
    MatchAs MatchOr TypeAlias TypeVar TypeVarTuple ParamSpec Module Import
    ListComp SetComp DictComp GeneratorExp TemplateStr Interpolation
    """.split()  # noqa: SIM905
)
WORD = re.compile(r"\w+")
CHECKED_WORDS = frozenset(
    (*rules.REFUSED_ATTRIBUTES, *rules.REFUSED_NAMES, *rules.FORMAT_METHODS, "async", "await")
)


def has_checked_word(source: str) -> bool:
    """Without one, code can reach nothing that the guards would not refuse as it runs."""
    # As Python reads a name.
    words = set(WORD.findall(unicodedata.normalize("NFKC", source)))
    special = (each for each in words if each.startswith("__"))
    return not words.isdisjoint(CHECKED_WORDS) or any(map(rules.attribute_refusal, special))


class Violation(Exception):
    def __init__(self, message: str, node: ast.AST) -> None:
        self.message, self.node = message, node


class LeanPolicy(RestrictingNodeTransformer):
    """Replaces what is not allowed by a refusal, so it never runs, and counts only if reached."""

    def __init__(self, own_names: set[str]) -> None:
        super().__init__()
        self._own_names = own_names
        self.refusals: list[tuple[str, int]] = []

    def visit(self, node: ast.AST) -> Any:
        try:
            if type(node).__name__ in PLAIN_NODES:
                return self.node_contents_visit(node)
            return super().visit(node)
        except Violation as violation:
            is_value = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            if isinstance(node, ast.stmt):
                return ast.copy_location(ast.Expr(self._refusal(violation)), node)
            if isinstance(node, ast.expr) and is_value:
                return self._refusal(violation)
            raise

    def error(self, node: ast.AST, info: str) -> None:
        raise Violation(info, node)

    def not_allowed(self, node: ast.AST) -> None:
        kind = type(node).__name__
        what = "`async` code" if kind.startswith(("Async", "Await")) else f"This syntax ({kind})"
        self.error(node, f"{what} is not available here. Write an ordinary function.")

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        """It becomes a function that refuses to be called, so that its class is still defined."""
        function = ast.parse("def refused(*args, **keywords): pass").body[0]
        assert isinstance(function, ast.FunctionDef)
        for part in ast.walk(function):
            ast.copy_location(part, node)
        try:
            self.not_allowed(node)
        except Violation as violation:
            function.body = [ast.copy_location(ast.Expr(self._refusal(violation)), node)]
        function.name = node.name
        return function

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
        self._check_dotted_name(node.value)
        return node

    def visit_MatchClass(self, node: ast.MatchClass) -> ast.AST:
        for name in node.kwd_attrs:
            self._refuse(node, rules.attribute_refusal(name))
        self._check_dotted_name(node.cls)
        for pattern in (*node.patterns, *node.kwd_patterns):
            self.visit(pattern)
        return node

    def visit_MatchMapping(self, node: ast.MatchMapping) -> ast.AST:
        for key in node.keys:
            self._check_dotted_name(key)
        for pattern in node.patterns:
            self.visit(pattern)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        for alias in node.names:
            self._refuse(node, rules.attribute_refusal(alias.name))
        return node

    def _check_dotted_name(self, node: ast.expr) -> None:
        """Checked but not rewritten, since a pattern cannot hold a call."""
        for part in ast.walk(node):
            if isinstance(part, ast.Attribute):
                self._refuse(part, rules.attribute_refusal(part.attr))
            elif isinstance(part, ast.Name):
                self.visit_Name(part)

    def _refuse(self, node: ast.AST, refusal: str | None) -> None:
        if refusal:
            self.error(node, refusal)

    def _refusal(self, violation: Violation) -> ast.expr:
        self.refusals.append((violation.message[:2000], getattr(violation.node, "lineno", 1)))
        call = ast.Call(ast.Name(rules.REFUSE, ast.Load()), [ast.Constant(violation.message)], [])
        return ast.fix_missing_locations(ast.copy_location(call, violation.node))
