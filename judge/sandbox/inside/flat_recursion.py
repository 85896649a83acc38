"""Keeps recursion such as `sum(go(x) for x in ...)` out of C.

Python 3.12 and 3.13 stop recursion through a builtin at a fixed depth, whatever the limit.
"""

import ast
import sys
from collections.abc import Iterable

IS_NEEDED = (3, 12) <= sys.version_info < (3, 14)
# They use every item, so a list serves as well as a generator.
EAGER = ("sum", "min", "max")


def _any(items: Iterable[object]) -> bool:
    for each in items:  # noqa: SIM110
        if each:
            return True
    return False


def _all(items: Iterable[object]) -> bool:
    for each in items:  # noqa: SIM110
        if not each:
            return False
    return True


# Not identifiers, so a solution can neither call nor replace them.
BUILTINS = {"<any>": _any, "<all>": _all}


def flatten_recursion(nodes: list[ast.AST], own_names: set[str]) -> None:
    for function in nodes:
        if isinstance(function, ast.FunctionDef):
            for node in ast.walk(function):
                match node:
                    case ast.Call(func=ast.Name() as name, args=[ast.GeneratorExp() as items, *_]):
                        if name.id in own_names or not _calls(items, function.name):
                            continue
                        if name.id in EAGER:
                            as_list = ast.ListComp(items.elt, items.generators)
                            node.args[0] = ast.copy_location(as_list, items)
                        elif f"<{name.id}>" in BUILTINS:
                            name.id = f"<{name.id}>"


def _calls(expression: ast.expr, name: str) -> bool:
    called = (node.func for node in ast.walk(expression) if isinstance(node, ast.Call))
    return any(name in (getattr(each, "id", ""), getattr(each, "attr", "")) for each in called)
