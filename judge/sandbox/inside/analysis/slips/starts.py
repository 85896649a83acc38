"""A queue or a set that was to start with one item, and starts with that item's parts."""

import ast
from collections.abc import Iterator

from judge.sandbox.inside.analysis.slips.reading import Code, Found, called, constant, quoted

PUTTING = ("append", "appendleft", "add")


def split_word(code: Code) -> Iterator[Found]:
    for target, value in code.assignments():
        match value:
            case ast.Call(args=[word]) if called(value) in ("deque", "set") and _is_word(
                code, word
            ):
                if any(_is_whole(code, each, word) for each in _put_in(code, target)):
                    meant = f"{called(value)}([{ast.unparse(word)}])"
                    message = (
                        f"{quoted(value)} holds the string's characters, one by one. To start with "
                        f"the whole string, write {quoted(meant)}."
                    )
                    yield Found("start-is-split", value.lineno, message)


def _is_word(code: Code, node: ast.expr) -> bool:
    text = constant(code.value_of(node))
    return code.kinds_of(node) == ("str",) or (isinstance(text, str) and len(text) > 1)


def _is_whole(code: Code, added: ast.expr, word: ast.expr) -> bool:
    """Whether what is added later is something other than a character."""
    value = code.value_of(added)
    if code.kinds_of(added) == ("letter",) or called(value) in ("pop", "popleft", "chr"):
        return False
    if isinstance(value, ast.Tuple | ast.BinOp | ast.JoinedStr) or called(value) == "join":
        return True
    # A search puts each new state in both its queue and its set, and starts one of them rightly.
    text = ast.dump(added)
    puts = [call for call in code.all(ast.Call) if called(call) in PUTTING]
    times_put = sum(any(ast.dump(part) == text for part in ast.walk(call)) for call in puts)
    displays = ast.List | ast.Tuple | ast.Set
    is_wrapped = any(isinstance(code.parent[each], displays) for each in code.uses(word))
    return _is_word(code, added) or is_wrapped or (times_put > 1 and isinstance(added, ast.Name))


def split_tuple(code: Code) -> Iterator[Found]:
    for target, value in code.assignments():
        parts = value
        if isinstance(value, ast.Call) and called(value) in ("deque", "set") and value.args:
            parts = code.value_of(value.args[0])
        elif isinstance(value, ast.Tuple):
            continue
        if not isinstance(parts, ast.Tuple | ast.List | ast.Set) or len(parts.elts) < 2:
            continue
        later = [*map(code.value_of, _put_in(code, target)), *_unpacked_from(code, target)]
        holds_tuples = later and all(
            isinstance(each, ast.Tuple | ast.List) and len(each.elts) == len(parts.elts)
            for each in later
        )
        if holds_tuples and any(_is_scalar(code, each) for each in parts.elts):
            item = f"({', '.join(map(ast.unparse, parts.elts))})"
            meant = f"{{{item}}}" if isinstance(value, ast.Set) else f"[{item}]"
            message = (
                f"This starts {quoted(target)} with {len(parts.elts)} separate items, where the "
                "rest of the code has tuples. For one tuple, write "
                f"{quoted(f'{called(value)}({meant})' if called(value) else meant)}."
            )
            yield Found("start-is-split", value.lineno, message)


def _is_scalar(code: Code, node: ast.expr) -> bool:
    if constant(node) is not None or code.kinds_of(node) in (("int",), ("str",)):
        return True
    # A tuple can index a dict, but it is not one of two indexes in a row, and is no term of a sum.
    users = [(each, code.parent[each]) for each in code.uses(node, code.tree)]
    return any(
        isinstance(user, ast.BinOp)
        or called(getattr(user, "iter", user)) == "range"
        or (
            isinstance(user, ast.Subscript)
            and isinstance(user.value, ast.Subscript)
            and user.slice is each
        )
        for each, user in users
    )


def _put_in(code: Code, container: ast.expr) -> list[ast.expr]:
    uses = code.uses(container)
    pushes = [call for each in uses if called(call := code.parent[each]) == "heappush"]
    calls = [*code.calls_on(uses, PUTTING), *pushes]
    return [call.args[-1] for call in calls if isinstance(call, ast.Call) and call.args]


def _unpacked_from(code: Code, container: ast.expr) -> list[ast.expr]:
    takers = (code.parent[each] for each in code.calls_on(code.uses(container), ("pop", "popleft")))
    targets = (each.targets[0] for each in takers if isinstance(each, ast.Assign))
    return [each for each in targets if isinstance(each, ast.Tuple)]


RULES = (split_word, split_tuple)
