"""Which names a piece of syntax binds, and which a piece of code uses."""

import ast
from collections.abc import Iterator
from types import CodeType

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
SCOPES = (*FUNCTIONS, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def names_bound_in(scope: ast.AST) -> set[str]:
    """Other than by imports."""
    bound: set[str] = set()
    shared: set[str] = set()
    waiting = list(ast.iter_child_nodes(scope))
    while waiting:
        node = waiting.pop()
        if name := name_bound_by(node):
            bound.add(name)
        if isinstance(node, ast.Global | ast.Nonlocal):
            shared.update(node.names)
        if not isinstance(node, (*SCOPES, ast.Name, ast.Constant)):
            waiting += ast.iter_child_nodes(node)
    return bound - shared


def name_bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    if isinstance(node, ast.arg):
        return node.arg
    name = getattr(node, "name", None)
    return name if isinstance(name, str) and not isinstance(node, ast.alias) else None


def names_in_code(code: CodeType) -> Iterator[str]:
    """Its globals and attributes."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in_code(constant)


def names_bound_anywhere(nodes: list[ast.AST]) -> set[str]:
    names = set()
    for node in nodes:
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
