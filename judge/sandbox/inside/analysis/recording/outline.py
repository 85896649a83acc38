"""What the recorder needs to know of the source before it runs."""

import ast
from collections.abc import Iterable
from typing import Any

from judge.sandbox.inside.analysis.recording.indexes import lookups_in, pointers_in
from judge.sandbox.inside.names import names_bound_in
from judge.sandbox.inside.parsing import parse

MODULE_SCOPE = 0


class Outline:
    def __init__(self, sources: Iterable[tuple[int, str]]) -> None:
        # For each line, the first of its statement.
        self.statement_at: dict[int, int] = {}
        # Only here does a line that follows itself mean another turn.
        self.one_line_loops: set[int] = set()
        self.for_loops: set[int] = set()
        # Other lambdas are sort keys and the like, whose calls are noise.
        self.named_lambdas: set[int] = set()
        # Those that the code assigns, as opposed to imports.
        self.globals: set[str] = set()
        # By the first line of a function, and by that of a statement.
        self.pointers: dict[int, list[dict[str, Any]]] = {MODULE_SCOPE: []}
        self.lookups: dict[int, list[dict[str, Any]]] = {}
        for offset, source in sources:
            try:
                tree = ast.increment_lineno(ast.Module(parse(source)[0], []), offset)
            except SyntaxError:
                continue  # One of the author's own modules, which the loader passes over too.
            self.globals |= names_bound_in(tree)
            self.pointers[MODULE_SCOPE] += pointers_in(tree)
            for node in ast.walk(tree):
                self._note(node)

    def _note(self, node: ast.AST) -> None:
        """Outer statements come first, so an inner one takes its lines from them."""
        if not isinstance(node, ast.stmt | ast.ExceptHandler):
            return
        body = getattr(node, "body", None) or [each.pattern for each in getattr(node, "cases", ())]
        last = body[0].lineno - 1 if body else node.end_lineno or node.lineno
        for line in range(node.lineno, last + 1):
            self.statement_at[line] = node.lineno
        if lookups := lookups_in(node):
            self.lookups.setdefault(node.lineno, []).extend(lookups)
        if isinstance(node, ast.For):
            self.for_loops.add(node.lineno)
        match node:
            case ast.For() | ast.While() if body[0].lineno == node.lineno:
                self.one_line_loops.add(node.lineno)
            case ast.FunctionDef():
                first = min([node.lineno, *(each.lineno for each in node.decorator_list)])
                self.pointers[first] = pointers_in(node)
            case ast.Assign(value=ast.Lambda() as function):
                self.named_lambdas.add(function.lineno)
            case ast.Global():
                self.globals.update(node.names)
