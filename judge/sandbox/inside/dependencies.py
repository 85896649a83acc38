"""Which top-level statements the answer depends on, as far as their names show."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from judge.calling.invocation import ANSWER_CLASS
from judge.sandbox.inside import rules
from judge.sandbox.inside.names import FUNCTIONS, SCOPES, name_bound_by, names_bound_in
from judge.sandbox.inside.parsing import MAIN_GUARD, is_definition

DEFINED_IN_TEXT = re.compile(r"^([ \t]*)(?:async +)?(?:def|class) +(\w+)", re.MULTILINE)
Kind = Literal["function", "class", "import", "bare call", "other"]
RUNS_CODE = ("bare call", "other")


class Names(NamedTuple):
    """The global names in one statement."""

    kind: Kind
    binds: set[str]
    reads: set[str]
    # Those whose values it changes in place. A definition does so when it is called.
    changes: set[str]
    # Those that its functions declare `global` and assign.
    assigns: set[str]
    # Those that it hands to a function or method, which may change them.
    passes: set[str]
    # A class's own.
    members: set[str]


class Role(NamedTuple):
    # The answer refers to something that it defines or changes.
    needed: bool
    # If it fails, the answer finds a stale or half-built value, and not a missing name.
    alters: bool
    # It tries the answer out, or has nothing to do with it.
    optional: bool


def names_in(statement: ast.stmt, attributes_count: Callable[[str], bool]) -> Names:
    names = _no_names(_kind_of(statement))
    loop_variables: set[str] = set()
    # Each node comes with the names that are local there, and where its bindings go.
    waiting: list[tuple[ast.AST, set[str], set[str]]] = [(statement, set(), names.binds)]
    while waiting:
        node, local, bound = waiting.pop()
        if (name := name_bound_by(node)) and name not in local:
            bound.add(name)
        match node:
            case ast.Name(id=name, ctx=ast.Load()) if name not in local:
                names.reads.add(name)
            case ast.alias(name=name) if bound is names.binds:
                package, _, inner = name.partition(".")
                # A failed `import json.tool` leaves `json` as it was.
                if not (inner and package in rules.ALLOWED_MODULES):
                    bound.add(node.asname or package)
                names.reads.add(name)
            case ast.For(target=target) if bound is names.binds:
                loop_variables.update(filter(None, map(name_bound_by, ast.walk(target))))
            case ast.Attribute(ctx=ast.Load()) if attributes_count(node.attr):
                names.reads.add(node.attr)
            case ast.Attribute(ctx=ast.Store() | ast.Del()):
                names.changes.update(_root(node) - local)
            case ast.Subscript(ctx=ast.Store() | ast.Del()):
                names.changes.update(_root(node) - local)
            case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
                names.changes.update(_root(method) - local)
            case ast.Call(func=function, args=args):
                args = [function, *args] if isinstance(function, ast.Attribute) else args
                names.passes.update(name for each in args for name in _root(each) - local)
        if isinstance(node, FUNCTIONS):
            waiting += [(each, local, bound) for each in node.args.defaults]
        if isinstance(node, SCOPES):
            local, bound = local | names_bound_in(node), names.assigns
        elif isinstance(node, ast.ClassDef):
            bound = names.members
        if not isinstance(node, ast.Name | ast.Constant):
            waiting += [(each, local, bound) for each in ast.iter_child_nodes(node)]
    names.reads.difference_update(loop_variables)
    return names


def names_in_text(text: str, whole_file: bool) -> Names:
    """A guess, for what cannot be parsed."""
    if MAIN_GUARD.match(text):
        return _no_names("other")
    if whole_file or not is_definition(text):
        words = set(re.findall(r"\w+", text))
        return _no_names("other")._replace(binds=words, reads=words)
    defined = DEFINED_IN_TEXT.findall(text)
    binds = {name for indent, name in defined if not indent}
    members = {name for indent, name in defined if indent}
    return _no_names("function")._replace(binds=binds, members=members)


def defines_answer(statement: Names, entry_names: tuple[str, ...]) -> bool:
    names = statement.members if ANSWER_CLASS in statement.binds else statement.binds
    return statement.kind in ("function", "class") and not names.isdisjoint(entry_names)


def roles_of(statements: list[Names], entry_names: tuple[str, ...]) -> list[Role]:
    """The files of a solution count as one: a shared name only makes more seem needed."""
    answer = {*entry_names, ANSWER_CLASS}
    binders = _by_name((each.binds, each) for each in statements)
    definitions = _by_name((each.binds, each) for each in statements if each.kind not in RUNS_CODE)
    functions = _by_name((each.binds, each) for each in statements if each.kind == "function")
    # What the answer does to its own state, when a driver calls it, is no setting up.
    helpers = {name: found for name, found in binders.items() if name not in entry_names}
    changes = [_changes(each, helpers, entry_names) for each in statements]
    writers = _by_name(
        (each.binds | changed, each) for each, changed in zip(statements, changes, strict=True)
    )
    needed = _reached(answer, writers)
    own = {name for name in needed for each in binders.get(name, ()) if each.kind != "import"}
    own |= needed.intersection(name for each in statements for name in each.assigns)
    used = _definitions_reached(answer, definitions)
    reset = {name for each in used for name in each.assigns}
    # Then a call of the answer may be what fills its table.
    keeps_results = any(not (own - reset).isdisjoint(each.changes) for each in used)
    roles, bound = [], set[str]()
    for each, changed in zip(statements, changes, strict=True):
        runs_code = each.kind in RUNS_CODE
        is_driver = runs_code and not _reached(each.reads, functions).isdisjoint(entry_names)
        is_needed = not needed.isdisjoint(each.binds | changed)
        # To leave a statement out, a doubt is enough to keep it. To blame it takes more.
        surely_changed = changed if each.kind == "bare call" else each.changes | each.binds & bound
        alters = runs_code and not is_driver and not (own - reset).isdisjoint(surely_changed)
        is_unrelated = own.isdisjoint(_reached(each.reads, binders))
        optional = not is_needed and (is_unrelated or (is_driver and not keeps_results))
        roles.append(Role(is_needed, alters, optional))
        bound |= each.binds
    return roles


def _changes(
    statement: Names, helpers: dict[str, list[Names]], entry_names: tuple[str, ...]
) -> set[str]:
    """With those of the file's own functions that it may call."""
    if statement.kind not in RUNS_CODE:
        return set()
    calls_answer = not statement.reads.isdisjoint(entry_names)
    called = [
        each
        for each in _definitions_reached(statement.reads, helpers)
        if not (calls_answer and defines_answer(each, entry_names))
    ]
    passed = statement.passes if called else set()
    return statement.changes.union(passed, *(each.changes | each.assigns for each in called))


def _definitions_reached(names: set[str], statements: dict[str, list[Names]]) -> list[Names]:
    found = (each for name in _reached(names, statements) for each in statements.get(name, ()))
    return [each for each in found if each.kind in ("function", "class")]


def _no_names(kind: Kind) -> Names:
    return Names(kind, set(), set(), set(), set(), set(), set())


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


def _kind_of(statement: ast.stmt) -> Kind:
    match statement:
        case ast.Import() | ast.ImportFrom():
            return "import"
        case ast.ClassDef():
            return "class"
        case ast.Expr(value=ast.Call(func=ast.Name(), args=[])):
            return "bare call"
    return "function" if isinstance(statement, FUNCTIONS) else "other"


def touches_a_global(statements: list[Names]) -> bool:
    """Whether a function may change a value that the top level made."""
    made = {name for each in statements if each.kind in RUNS_CODE for name in each.binds}
    return any(
        each.assigns or each.changes or not made.isdisjoint(each.passes)
        for each in statements
        if each.kind in ("function", "class")
    )
