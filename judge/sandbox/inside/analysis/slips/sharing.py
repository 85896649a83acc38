"""One list, set or dict where several were meant."""

import ast
from collections.abc import Iterator

from judge.sandbox.inside.analysis.slips.control import always_leaves
from judge.sandbox.inside.analysis.slips.reading import (
    COMPREHENSIONS,
    LOOPS,
    REMOVING,
    Code,
    Found,
    called,
    is_stored,
    name_of,
    quoted,
)

CONTAINERS = frozenset(("list", "set", "dict", "deque", "defaultdict", "Counter"))


def is_container(node: ast.expr) -> bool:
    """Whether it makes a new one."""
    if isinstance(node, ast.BinOp):
        return is_container(node.left) or is_container(node.right)
    displays = ast.List | ast.Set | ast.Dict | ast.ListComp | ast.SetComp | ast.DictComp
    return isinstance(node, displays) or called(node) in CONTAINERS


def repeated_rows(code: Code) -> Iterator[Found]:
    for target, value in code.assignments():
        rows, whole = code.items_of(code.uses(target)), value
        # As in `[[[0] * 2] * n for _ in range(m)]`.
        while isinstance(whole, ast.ListComp) and not _repeats_one(code, whole):
            rows, whole = code.items_of(rows), whole.elt
        replaced = [each for each in rows if isinstance(code.parent[each], ast.Assign)]
        # Rows that are only read may be shared, and so may those that are each replaced first.
        if not _repeats_one(code, whole) or any(
            is_stored(each) and code.loop_around(each) for each in replaced
        ):
            continue
        is_extended = any(
            isinstance(code.parent[each], ast.AugAssign) and is_stored(each) for each in rows
        )
        if is_extended or code.is_changed(rows) or code.is_changed(code.items_of(rows)):
            is_dict = called(whole) == "fromkeys"
            message = (
                f"Every {'key' if is_dict else 'place'} of {quoted(target)} gets the same object, "
                "so a change to one shows in all. Make a new one for each, as in "
                + ("`{key: [] for key in keys}`." if is_dict else "`[[] for _ in range(n)]`.")
            )
            yield Found("shared-rows", whole.lineno, message)


def _repeats_one(code: Code, node: ast.expr) -> bool:
    match node:
        case (
            ast.BinOp(ast.List([item]), ast.Mult())
            | ast.BinOp(op=ast.Mult(), right=ast.List([item]))
            | ast.Call(ast.Attribute(attr="fromkeys"), [_, item])
            | ast.ListComp(ast.Name() as item)
        ):
            return is_container(code.value_of(item))
    return False


def chained_names(code: Code) -> Iterator[Found]:
    for statement in code.all(ast.Assign):
        names = [code.uses(each) for each in statement.targets]
        # A name that is set again walks through the structure, as in `root = node = {}`.
        changed = [
            uses
            for uses in names
            if sum(map(is_stored, uses)) == 1
            and (code.is_changed(uses) or code.is_changed(code.items_of(uses)))
        ]
        if len(changed) > 1 and is_container(statement.value):
            first, second = (quoted(each[0]) for each in changed[:2])
            message = f"{first} and {second} are one object with two names. Make one for each."
            yield Found("shared-by-names", statement.lineno, message)


def kept_without_copy(code: Code) -> Iterator[Found]:
    for call in code.all(ast.Call):
        match call:
            case ast.Call(ast.Attribute(keeper, "append"), [kept]) if name_of(kept):
                # What a stack holds is soon taken off again, and may be meant to be shared.
                is_a_stack = code.calls_on(code.uses(keeper, code.tree), REMOVING)
                if not is_a_stack and _changes_afterwards(code, call, kept):
                    message = (
                        f"This keeps {quoted(kept)} itself, which goes on changing, so what was "
                        f"kept changes too. Keep a copy: {quoted(f'{name_of(kept)}[:]')}."
                    )
                    yield Found("kept-without-copy", call.lineno, message)


def _changes_afterwards(code: Code, call: ast.Call, kept: ast.expr) -> bool:
    function = code.scope(call)
    if loop := code.loop_around(call):
        uses = code.uses(kept, loop)
        if code.is_changed(uses) and not any(map(is_stored, uses)):
            is_once = always_leaves(code.block_of(code.parent[call]))
            return not is_once and is_container(code.value_of(kept))
    uses = code.uses(kept, function)
    name = getattr(function, "name", None)
    if any(map(is_stored, uses)) or not any(called(each) == name for each in ast.walk(function)):
        return False
    is_undone = code.calls_on(uses, ["append"]) and code.calls_on(uses, ["pop", "remove"])
    is_written = any(map(is_stored, code.items_of(uses))) and not code.calls_on(uses, ["items"])
    return bool(is_undone or is_written)


def row_not_copied(code: Code) -> Iterator[Found]:
    for statement in code.all(ast.Assign):
        old, new, loop = statement.targets[0], statement.value, code.loop_around(statement)
        if not (loop and isinstance(old, ast.Name) and isinstance(new, ast.Name)):
            continue
        olds, news = code.uses(old, loop), code.uses(new, loop)
        is_refilled = any(map(is_stored, code.items_of(news))) and not any(map(is_stored, news))
        is_only_read = not code.is_changed(olds) and sum(map(is_stored, olds)) == 1
        if (
            is_refilled
            and is_only_read
            and code.items_of(olds)
            and is_container(code.value_of(new))
        ):
            message = (
                f"This makes no copy: from now on {quoted(old)} and {quoted(new)} are one object, "
                f"and a change to one shows in both. Write {quoted(f'{new.id}.copy()')}."
            )
            yield Found("shared-by-names", statement.lineno, message)


def mutable_default(code: Code) -> Iterator[Found]:
    for function in code.all(ast.FunctionDef):
        owner = code.parent[function]
        is_method = isinstance(owner, ast.ClassDef)
        name = getattr(owner, "name", "") if function.name == "__init__" else function.name
        parameters = function.args.args[is_method:]
        defaults = zip(
            reversed(list(enumerate(parameters))), reversed(function.args.defaults), strict=False
        )
        for (position, parameter), default in defaults:
            omitting = [
                call
                for call in code.all(ast.Call)
                if called(call) == name
                and len(call.args) <= position
                and parameter.arg not in (each.arg for each in call.keywords)
                and code.scope(call) is not function
            ]
            uses = code.uses(ast.Name(parameter.arg), function)
            if is_container(default) and _happen_often(code, omitting) and _is_filled(code, uses):
                message = (
                    f"The default of {quoted(parameter.arg)} is made once, and every call shares "
                    "it. Make the default None, and make a new one inside."
                )
                yield Found("mutable-default", default.lineno, message)


def _is_filled(code: Code, uses: list[ast.expr]) -> bool:
    """Not if it is a memo, which is meant to be shared, or if what is added is taken out again."""
    for each in uses:
        match code.parent[each]:
            case ast.Assign([ast.Attribute(attr=name)], value) if value is each:
                return code.is_changed([a for a in code.all(ast.Attribute) if a.attr == name])
    is_memo = any(isinstance(code.parent[each], ast.Return) for each in code.items_of(uses))
    return code.is_changed(uses) and not is_memo and not code.calls_on(uses, REMOVING)


def shared_by_instances(code: Code) -> Iterator[Found]:
    for target, value in code.assignments():
        owner = code.parent[code.parent[target]]
        if isinstance(owner, ast.ClassDef) and is_container(value):
            uses: list[ast.expr] = [a for a in code.all(ast.Attribute) if a.attr == name_of(target)]
            made = [call for call in code.all(ast.Call) if called(call) == owner.name]
            is_meant = any(name_of(each).startswith((f"{owner.name}.", "cls.")) for each in uses)
            is_own = any(map(is_stored, uses))
            if _happen_often(code, made) and code.is_changed(uses) and not (is_meant or is_own):
                message = (
                    f"{quoted(target)} belongs to the class, so every {quoted(owner.name)} shares "
                    "it. Set it on `self`, in `__init__`."
                )
                yield Found("shared-by-instances", target.lineno, message)


def _happen_often(code: Code, calls: list[ast.Call]) -> bool:
    def is_repeated(call: ast.Call) -> bool:
        name = getattr(function := code.scope(call), "name", None)
        in_a_loop = any(isinstance(each, LOOPS + COMPREHENSIONS) for each in code.around(call))
        return in_a_loop or any(called(each) == name for each in ast.walk(function))

    return len(calls) > 1 or any(map(is_repeated, calls))


RULES = (
    repeated_rows,
    chained_names,
    kept_without_copy,
    row_not_copied,
    mutable_default,
    shared_by_instances,
)
