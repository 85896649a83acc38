"""Values that are worked out and dropped, and values that were never there."""

import ast
from collections.abc import Iterator

from judge.sandbox.inside.analysis.slips.control import always_leaves
from judge.sandbox.inside.analysis.slips.reading import (
    Code,
    Found,
    called,
    in_scope,
    is_stored,
    quoted,
)

PURE_FUNCTIONS = frozenset(
    "sorted reversed max min abs sum len list set tuple str int round ord chr".split()  # noqa: SIM905
)
PURE_METHODS = frozenset(
    """
    lower upper strip lstrip rstrip replace split join swapcase capitalize title zfill
    removeprefix removesuffix union intersection difference copy
    """.split()  # noqa: SIM905
)
IN_PLACE = frozenset(
    """
    sort reverse append appendleft extend insert remove add discard update clear
    heapify heappush shuffle
    """.split()  # noqa: SIM905
)
TAKING_NOTHING = frozenset(
    """
    pop popleft sort reverse clear lower upper strip split copy items keys values
    isdigit isalpha isalnum islower isupper isspace isnumeric
    """.split()  # noqa: SIM905
)
OR_SORTED = ", or use `sorted(…)`"


def thrown_away(code: Code) -> Iterator[Found]:
    pure = (PURE_FUNCTIONS | PURE_METHODS) - code.own_names
    variables = {each.id for each in code.all(ast.Name) if is_stored(each)}
    for statement in code.all(ast.Expr):
        value = statement.value
        # There it may be tried for the error that it raises.
        if any(isinstance(each, ast.Try) for each in code.around(statement)):
            continue
        calls = [called(each) for each in ast.walk(value) if isinstance(each, ast.Call)]
        is_sliced = isinstance(value, ast.Subscript) and isinstance(value.slice, ast.Slice)
        match value:
            case ast.Call() if (pure - variables).issuperset(calls) and not _drains(value):
                what = f"{quoted(called(value))} changes nothing: it gives a new value, which"
            case ast.UnaryOp(ast.UAdd() | ast.USub(), ast.UnaryOp()):
                message = (
                    "Python has no `++` or `--`, so this changes nothing. Write `+= 1` or `-= 1`."
                )
                yield Found("result-thrown-away", statement.lineno, message)
                continue
            case ast.BinOp() | ast.UnaryOp() | ast.Compare() | ast.Name() if pure.issuperset(calls):
                what = f"{quoted(value)} changes nothing, and its value"
            # Any other attribute may be a property, read for its effect.
            case ast.Attribute(attr="next" | "prev" | "left" | "right" | "val") if not calls:
                what = f"{quoted(value)} changes nothing, and its value"
            case _ if is_sliced and not calls:
                what = "A slice is a copy, and this one"
            case _:
                continue

        message = f"{what} is thrown away here. Assign it, or return it."
        yield Found("result-thrown-away", statement.lineno, message)


def _drains(call: ast.Call) -> bool:
    """`list(steps)` may be there to run a generator."""
    return called(call) in ("list", "sum", "tuple") and not isinstance(call.func, ast.Attribute)


def method_not_called(code: Code) -> Iterator[Found]:
    for node in code.all(ast.Attribute):
        if node.attr not in TAKING_NOTHING - code.own_names or is_stored(node):
            continue
        parent = code.parent[node]
        is_used_as_a_value = isinstance(
            parent, ast.Expr | ast.Compare | ast.BinOp | ast.UnaryOp | ast.If | ast.While | ast.For
        )
        if isinstance(parent, ast.BoolOp):
            is_used_as_a_value = isinstance(code.parent[parent], ast.If | ast.While)
        elif isinstance(parent, ast.Assign):
            # `pop = stack.pop` saves a look-up, if `pop` is then called or passed on.
            target = parent.targets[0]
            users = [code.parent[each] for each in code.uses(target)]
            is_used_as_a_value = isinstance(target, ast.Tuple) or (
                isinstance(target, ast.Name)
                and not any(called(each) in (target.id, "map", "filter") for each in users)
                and not any(isinstance(each, ast.keyword) for each in users)
            )
        if is_used_as_a_value:
            message = f"{quoted(node)} names the method, and does not call it. Add `()`."
            yield Found("method-not-called", node.lineno, message)


def none_kept(code: Code) -> Iterator[Found]:
    for node in code.all(ast.Call):
        name, parent = called(node), code.parent[node]
        if name not in IN_PLACE - code.own_names:
            continue
        if isinstance(node.func, ast.Name) and not name.startswith(("heap", "shuffle")):
            continue
        if name == "add" and len(node.args) != 1:
            continue
        if isinstance(parent, ast.Return):
            # `return found.append(path)` is a way to stop, and an answer in place returns nothing.
            is_kept = name in ("sort", "reverse") and not code.in_place
        elif isinstance(parent, ast.Assign):
            is_kept = getattr(parent.targets[0], "id", "") != "_"
        else:
            users = ast.Call | ast.Compare | ast.For | ast.Subscript | ast.Attribute | ast.BinOp
            is_kept = isinstance(parent, users | ast.AnnAssign)
        if is_kept:
            other = {"sort": OR_SORTED, "reverse": ", or use `[::-1]`"}.get(name, "")
            message = (
                f"{quoted(name)} works in place and returns None, so None is what this line gets. "
                f"Call it on a line of its own{other}."
            )
            yield Found("in-place-returns-none", node.lineno, message)


def recursive_result_dropped(code: Code) -> Iterator[Found]:
    for function in code.all(ast.FunctionDef):
        inside = list(in_scope(function))
        calls = [each for each in code.all(ast.Call) if _calls(each, function)]
        own = [each for each in calls if code.scope(each) is function]
        dropped = [each for each in own if isinstance(code.parent[each], ast.Expr)]
        if any(isinstance(each, ast.Yield | ast.YieldFrom) for each in inside):
            message = (
                f"{quoted(function.name)} is a generator, so this call does nothing until its "
                "values are taken. Write `yield from` before it."
            )
        else:
            gives_a_value = any(
                isinstance(each, ast.Return)
                and getattr(each.value, "value", each.value) is not None
                for each in inside
            )
            is_needed = (function.name in code.entry_names and not code.in_place) or any(
                not isinstance(code.parent[each], ast.Expr) for each in calls
            )
            if not (gives_a_value and is_needed) or always_leaves(function.body):
                continue
            dropped = [each for each in dropped if _is_last(code, code.parent[each])]
            message = (
                f"What this call returns is dropped, so {quoted(function.name)} then returns None. "
                "Return the call's value, or use it."
            )
        yield from (Found("recursive-result-dropped", each.lineno, message) for each in dropped)


def _calls(call: ast.Call, function: ast.FunctionDef) -> bool:
    match call.func:
        case ast.Name(name) | ast.Attribute(ast.Name("self"), name):
            return name == function.name
    return False


def _is_last(code: Code, statement: ast.AST) -> bool:
    """Whether the function can end after it with no `return`."""
    for each in statement, *code.around(statement):
        if isinstance(each, ast.FunctionDef):
            break
        block = code.block_of(each)
        if isinstance(each, ast.stmt) and block and always_leaves(block[block.index(each) + 1 :]):
            return False
    return True


RULES = (method_not_called, thrown_away, none_kept, recursive_result_dropped)
