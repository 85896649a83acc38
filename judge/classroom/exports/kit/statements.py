"""A module's top-level statements, with the names that each defines and uses."""

import ast
import symtable
from collections.abc import Iterator
from typing import NamedTuple

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


class Statement(NamedTuple):
    node: ast.stmt
    text: str
    binds: frozenset[str]
    # Names of the module or builtins, and never a function's own variables.
    reads: frozenset[str]

    @property
    def only_binds(self) -> bool:
        """Any other, such as `TABLE[0] = 1` or a loop, may change a value that it names."""
        match self.node:
            case ast.Assign() | ast.AnnAssign():
                stored = (n for n in ast.walk(self.node) if isinstance(_use(n), ast.Store))
                return not any(isinstance(n, ast.Subscript | ast.Attribute) for n in stored)
        return isinstance(self.node, DEFINITIONS + IMPORTS)


def statements_of(source: str) -> list[Statement]:
    """With an import of several names as one statement for each. Raises SyntaxError."""
    found = []
    for node in _split(ast.parse(source).body):
        text = _text(source, node)
        table = symtable.symtable(text, "<module>", "exec")
        binds = (e.get_name() for e in table.get_symbols() if e.is_assigned() or e.is_imported())
        found.append(Statement(node, text, frozenset(binds), frozenset(_globals_read(table))))
    return found


def _use(node: ast.AST) -> object:
    return getattr(node, "ctx", None)


def _split(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        match node:
            case ast.Import(names=names):
                yield from (ast.Import([each]) for each in names)
            case ast.ImportFrom(module=module, names=names, level=level):
                yield from (ast.ImportFrom(module, [each], level) for each in names)
            case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
                pass
            case _:
                yield node


def _text(source: str, node: ast.stmt) -> str:
    if isinstance(node, IMPORTS):
        return ast.unparse(node)
    decorators = (f"@{ast.unparse(each)}\n" for each in getattr(node, "decorator_list", ()))
    return "".join(decorators) + (ast.get_source_segment(source, node) or "")


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    is_top = table.get_type() == "module"
    yield from (each.get_name() for each in table.get_symbols() if is_top or each.is_global())
    for child in table.get_children():
        yield from _globals_read(child)
