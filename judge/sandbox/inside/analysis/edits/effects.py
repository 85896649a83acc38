"""Which variables a piece of code changes."""

import ast
from collections import Counter
from collections.abc import Iterator

from judge.sandbox.inside.analysis.edits.kinds import called_name
from judge.sandbox.inside.analysis.edits.source import is_read, variable_name

GROWING = ("append", "appendleft", "add", "extend", "update", "insert", "setdefault", "heappush")
SHRINKING = ("pop", "popleft", "popitem", "remove", "discard", "clear", "heappop")
CHANGING = (*GROWING, *SHRINKING, "sort", "reverse", "heapify", "heapreplace", "move_to_end")


def changes_in(code: ast.AST) -> Counter[str]:
    return Counter(filter(None, map(_owner, _changed(code))))


def _changed(code: ast.AST) -> Iterator[ast.AST]:
    for node in ast.walk(code):
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and not is_read(node):
            yield node
        elif isinstance(node, ast.Call) and called_name(node) in CHANGING:
            yield from node.args[:1] if called_name(node).startswith("heap") else [node.func]


def _owner(node: ast.AST) -> str:
    while not variable_name(node) and isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return variable_name(node)
