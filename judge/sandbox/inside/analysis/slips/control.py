"""Loops that do not run as they seem to, and lines that never run."""

import ast
from collections.abc import Iterator

from judge.sandbox.inside.analysis.slips.reading import (
    ADDING,
    Code,
    Found,
    called,
    constant,
    in_scope,
    is_stored,
    name_of,
    quoted,
)

JUMPS = (ast.Return, ast.Break, ast.Continue)


def always_leaves(block: list[ast.stmt]) -> bool:
    """Whether every way through it ends at a `return`, a `break` or a `raise`."""
    return any(
        isinstance(each, ast.Return | ast.Break | ast.Raise)
        or (isinstance(each, ast.If) and always_leaves(each.body) and always_leaves(each.orelse))
        for each in block
    )


def ends_on_first_turn(code: Code) -> Iterator[Found]:
    loops: list[ast.For | ast.While] = [*code.all(ast.For), *code.all(ast.While)]
    for loop in loops:
        jumps = [each for each in in_scope(loop) if isinstance(each, JUMPS)]
        own = [each for each in jumps if code.loop_around(each) is loop]
        if any(isinstance(each, ast.Continue) for each in own) or not always_leaves(loop.body):
            continue
        # `for first in items: return first` takes any one item, and means to.
        takes_one = isinstance(loop, ast.For) and isinstance(loop.body[0], JUMPS)
        if own and not (takes_one and called(getattr(loop, "iter", loop)) != "range"):
            last = max(own, key=lambda each: each.lineno)
            word = type(last).__name__.lower()
            message = (
                f"The loop on line {loop.lineno} never gets a second turn: every way through it "
                f"leaves it. Should this `{word}` "
                + ("come after the loop?" if word == "return" else "be inside an `if`?")
            )
            yield Found("ends-on-first-turn", last.lineno, message)


def never_reached(code: Code) -> Iterator[Found]:
    for jump in (each for kind in JUMPS for each in code.all(kind)):
        block = code.block_of(jump)
        for following in block[block.index(jump) + 1 :][:1] if block else ():
            # These are left over, or make the function a generator.
            is_idle = isinstance(getattr(following, "value", None), ast.Constant | ast.Yield)
            if not (is_idle or isinstance(following, (*JUMPS, ast.Pass))):
                word = type(jump).__name__.lower()
                message = f"This line never runs, because of the `{word}` just before it."
                yield Found("never-reached", following.lineno, message)


def changed_while_iterated(code: Code) -> Iterator[Found]:
    for loop in code.all(ast.For):
        items, index = loop.iter, None
        match loop.iter:
            case ast.Call(ast.Name("enumerate"), [inner]):
                items = inner
            case ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"), [inner])]):
                items, index = inner, name_of(loop.target)
        uses = code.uses(items, loop)
        # What is taken out may be put back, and a name may be given another list.
        if code.calls_on(uses, ADDING) or any(map(is_stored, uses)):
            continue
        calls = code.calls_on(uses, ("remove", "pop"))
        deleted = [each for each in code.items_of(uses) if _is_deleted(each)]
        for removal in (*calls, *deleted):
            place = (
                removal.args if isinstance(removal, ast.Call) else [getattr(removal, "slice", loop)]
            )
            if index and index not in map(name_of, place):
                continue
            inside = [each for each in code.around(removal) if code.is_inside(each, loop)]
            if not any(always_leaves(code.block_of(each)) for each in inside[:-1]):
                message = (
                    f"This takes items out of {quoted(items)} while the loop goes through it, so "
                    "the loop loses its place. Go through a copy, or build a new list."
                )
                yield Found("changed-while-iterated", removal.lineno, message)


def _is_deleted(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Del)


def loop_variable_changed(code: Code) -> Iterator[Found]:
    for loop in code.all(ast.For):
        if not isinstance(loop.target, ast.Name) or loop.target.id == "_":
            continue
        uses = code.uses(loop.target, loop)
        reads = [each for each in uses if not is_stored(each)]
        for store in filter(is_stored, uses):
            change = code.parent[store]
            if change is loop or code.scope(store) is not code.scope(loop):
                continue
            later = [each for each in reads if each.lineno > getattr(change, "end_lineno", 0)]
            # An inner loop of its own further on may be what those later lines read.
            is_set_again = any(is_stored(each) and each.lineno > store.lineno for each in uses)
            if isinstance(change, ast.For) and later and not is_set_again:
                message = (
                    f"This loop reuses {quoted(store)} from the loop on line {loop.lineno}, so "
                    f"line {min(each.lineno for each in later)} gets the inner loop's last value."
                )
                yield Found("loop-variable-reused", store.lineno, message)
            elif (
                isinstance(change, ast.AugAssign)
                and called(loop.iter) == "range"
                and isinstance(code.parent[change], ast.If)
                and code.loop_around(change) is loop
                and not (later or always_leaves(code.block_of(change)))
            ):
                message = (
                    f"The `for` loop sets {quoted(store)} afresh at each turn, so this change is "
                    "lost. To skip ahead, use a `while` loop."
                )
                yield Found("loop-variable-changed", store.lineno, message)


def empty_range(code: Code) -> Iterator[Found]:
    for node in code.all(ast.Call):
        if called(node) == "range" and len(node.args) == 2:
            start, stop = node.args
            is_a_length = any(called(each) == "len" for each in ast.walk(code.value_of(start)))
            is_one_less = isinstance(start, ast.BinOp) and constant(start.right) == 1
            is_negated = any(isinstance(each, ast.USub) for each in ast.walk(start))
            if constant(stop) in (0, -1) and (is_a_length or is_one_less) and not is_negated:
                message = (
                    "A range counts up, so this one is empty. To count down, add a step of -1."
                )
                yield Found("empty-range", node.lineno, message)


RULES = (
    ends_on_first_turn,
    never_reached,
    changed_while_iterated,
    loop_variable_changed,
    empty_range,
)
