"""Which top-level statements the answer depends on, as far as their names show."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from judge.sandbox.inside.names import FUNCTIONS, SCOPES, name_bound_by, names_bound_in
from judge.sandbox.inside.parsing import is_definition
from judge.sandbox.inside.protocol import ANSWER_CLASS

DEFINED_IN_TEXT = re.compile(r"^(?:async +)?(?:def|class) +(\w+)", re.MULTILINE)
SET_IN_TEXT = re.compile(r"(?:^|[:;])[ \t]*(\w+)[ \t]*[=\[.:]|\b(?:import|as) +(\w+)", re.M)


class Names(NamedTuple):
    """The global names in one statement. A definition's `changes` happen when it is called."""

    kind: Literal["function", "class", "import", "other"]
    binds: set[str]
    changes: set[str]
    reads: set[str]
    # Those that it hands to a function, which may change them.
    passes: set[str]


class Role(NamedTuple):
    # The answer refers to something that it defines or changes.
    needed: bool
    # If it fails, the answer finds a stale or half-built value, and not a missing name.
    alters: bool
    # It tries the answer out, or has nothing to do with it.
    optional: bool


def names_in(statement: ast.stmt, attributes_count: Callable[[str], bool]) -> Names:
    names = Names(_kind_of(statement), set(), set(), set(), set())
    loop_variables: set[str] = set()
    waiting: list[tuple[ast.AST, set[str], bool]] = [(statement, set(), True)]
    while waiting:
        node, local, is_top = waiting.pop()
        if (name := name_bound_by(node)) and name not in local:
            (names.binds if is_top else names.changes).add(name)
        match node:
            case ast.Name(id=name, ctx=ast.Load()) if name not in local:
                names.reads.add(name)
            case ast.alias(name=name) if is_top:
                names.binds.add(node.asname or name.partition(".")[0])
                names.reads.add(name)
            case ast.For(target=target) if is_top:
                loop_variables.update(filter(None, map(name_bound_by, ast.walk(target))))
            case ast.Attribute(ctx=ast.Load()) if attributes_count(node.attr):
                names.reads.add(node.attr)
            case ast.Attribute(ctx=ast.Store() | ast.Del()):
                names.changes.update(_root(node) - local)
            case ast.Subscript(ctx=ast.Store() | ast.Del()):
                names.changes.update(_root(node) - local)
            case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
                names.changes.update(_root(method) - local)
            case ast.Call(func=ast.Name(), args=args):
                names.passes.update(name for each in args for name in _root(each) - local)
        if isinstance(node, SCOPES):
            if isinstance(node, FUNCTIONS):
                waiting += [(each, local, is_top) for each in node.args.defaults]
            local = local | names_bound_in(node)
        is_top = is_top and not isinstance(node, (*SCOPES, ast.ClassDef))
        waiting += [(each, local, is_top) for each in ast.iter_child_nodes(node)]
    names.reads.difference_update(loop_variables)
    return names


def names_in_text(text: str, whole_file: bool = False) -> Names:
    """A guess, for what cannot be parsed."""
    binds = set(DEFINED_IN_TEXT.findall(text))
    if whole_file or not is_definition(text):
        binds.update("".join(found) for found in SET_IN_TEXT.findall(text))
    return Names("function" if is_definition(text) else "other", binds, set(), set(), set())


def roles_of(statements: list[Names], entry_names: tuple[str, ...]) -> list[Role]:
    """The files of a solution count as one: a shared name only makes more seem needed."""
    binders = _by_name((each.binds, each) for each in statements)
    functions = _by_name((each.binds, each) for each in statements if each.kind == "function")
    drivers = [
        each.kind == "other" and not _reached(each.reads, functions).isdisjoint(entry_names)
        for each in statements
    ]
    changes = [
        _changes(each, binders, is_driver) if each.kind == "other" else set()
        for each, is_driver in zip(statements, drivers, strict=True)
    ]
    writers = _by_name(
        (each.binds | changed, each) for each, changed in zip(statements, changes, strict=True)
    )
    needed = _reached({*entry_names, ANSWER_CLASS}, writers)
    own = {name for name in needed for each in binders.get(name, ()) if each.kind != "import"}
    roles, bound = [], set[str]()
    for each, changed, is_driver in zip(statements, changes, drivers, strict=True):
        is_needed = not needed.isdisjoint(each.binds | changed)
        rebound = each.binds & bound if each.kind == "other" else set()
        alters = not own.isdisjoint(changed | rebound)
        optional = not is_needed and (is_driver or own.isdisjoint(_reached(each.reads, binders)))
        roles.append(Role(is_needed, alters, optional))
        bound |= each.binds
    return roles


def _changes(statement: Names, binders: dict[str, list[Names]], is_driver: bool) -> set[str]:
    """With those of the file's own functions that it calls, unless it is trying the answer."""
    if is_driver:
        return statement.changes
    called = [
        each
        for name in _reached(statement.reads, binders)
        for each in binders.get(name, ())
        if each.kind in ("function", "class")
    ]
    passed = statement.passes if called else set()
    return statement.changes.union(passed, *(each.changes for each in called))


def _by_name(pairs: Iterable[tuple[set[str], Names]]) -> dict[str, list[Names]]:
    found = defaultdict(list)
    for names, statement in pairs:
        for name in names:
            found[name].append(statement)
    return dict(found)


def _reached(names: set[str], statements: dict[str, list[Names]]) -> set[str]:
    reached, waiting = set(names), list(names)
    while waiting:
        for each in statements.get(waiting.pop(), ()):
            waiting += each.reads - reached
            reached |= each.reads
    return reached


def _root(node: ast.expr) -> set[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _kind_of(statement: ast.stmt) -> Literal["function", "class", "import", "other"]:
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return "import"
    if isinstance(statement, ast.ClassDef):
        return "class"
    return "function" if isinstance(statement, FUNCTIONS) else "other"
