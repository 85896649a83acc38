"""A source's syntax without its names, comments and layout, for spotting copies."""

import ast
import sys
from collections.abc import Iterator

from judge.sandbox.inside.names import SCOPES, name_bound_by, names_bound_in

NOT_STRUCTURE = ("annotation", "returns", "ctx", "type_comment", "kind")
END_OF_LIST = ast.Pass()
# From each name that the source binds to the scope that binds it.
Bindings = dict[str, ast.AST]


def fingerprint_of(tree: ast.Module) -> str | None:
    """A hash, so that a long source still fits its reply. None if there is no code."""
    if all(map(_says_nothing, tree.body)):
        return None
    # Every child has the same hash seed.
    text = " ".join(_words(tree))
    # A hash has only 32 bits in the WebAssembly guest.
    return hex(hash(text)) + hex(hash(text[::-1])) * (sys.hash_info.width < 64)


def _words(tree: ast.Module) -> Iterator[str]:
    """Without recursion, so that no source is too deep for this and yet fit to run."""
    names = _Names(tree)
    waiting: list[tuple[object, Bindings]] = [(tree, _bindings(tree))]
    while waiting:
        value, bindings = waiting.pop()
        parts: list[object] = []
        if value is END_OF_LIST:
            yield "]"
        elif value is None:
            yield "-"
        elif isinstance(value, list):
            parts = [*(item for item in value if not _says_nothing(item)), END_OF_LIST]
        elif isinstance(value, ast.AnnAssign) and value.value:
            parts = [ast.Assign([value.target], value.value)]
        elif isinstance(value, ast.Constant):
            yield hex(value.value) if type(value.value) is int else ascii(value.value)
        elif isinstance(value, ast.AST):
            yield f"{type(value).__name__}{names.word_for(value, bindings)}"
            if isinstance(value, SCOPES):
                bindings = bindings | _bindings(value)
            parts = [part for field, part in ast.iter_fields(value) if field not in NOT_STRUCTURE]
        waiting += [(part, bindings) for part in reversed(parts)]


class _Names:
    """The source's own names become the order of their first use. Python's stay as they are."""

    def __init__(self, tree: ast.Module) -> None:
        self._numbers: dict[tuple[str, ast.AST | None], int] = {}
        self._imported: dict[str, str] = {}
        self._own_attributes: set[str | None] = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.alias) and node.asname:
                self._imported[node.asname] = node.name
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                self._own_attributes.add(node.attr)
            elif isinstance(node, ast.ClassDef):
                self._own_attributes.update(_bindings(node))

    def word_for(self, node: ast.AST, bindings: Bindings) -> str:
        if isinstance(node, ast.Attribute):
            is_own = node.attr in self._own_attributes
            return self._numbered(node.attr, None) if is_own else f".{node.attr}"
        name = node.id if isinstance(node, ast.Name) else name_bound_by(node)
        if name in bindings:
            return self._numbered(name, bindings[name])
        return f":{self._imported.get(name, name)}" if name and isinstance(node, ast.Name) else ""

    def _numbered(self, name: str, scope: ast.AST | None) -> str:
        return f"#{self._numbers.setdefault((name, scope), len(self._numbers))}"


def _bindings(scope: ast.AST) -> Bindings:
    return dict.fromkeys(names_bound_in(scope), scope)


def _says_nothing(node: object) -> bool:
    """Docstrings, imports, bare annotations, and the emptied block under `if __name__ ==`."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.AnnAssign(value=None):
            return True
        case ast.If(body=[ast.Pass()], orelse=[]):
            return True
    return isinstance(node, ast.Import | ast.ImportFrom | ast.Pass)
