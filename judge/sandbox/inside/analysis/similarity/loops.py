"""What a loop assigns, and the `while` loops that stand for a `for`."""

import ast
from collections.abc import Callable, Iterator

BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
MIRRORED = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE}


def assignments(
    body: list[ast.stmt], spend: Callable[[int], None]
) -> Iterator[tuple[str, ast.AST]]:
    """Each name with a statement that assigns it. An attribute's name starts with a dot."""
    waiting: list[ast.AST] = list(body)
    while waiting:
        node = waiting.pop()
        spend(1)
        if isinstance(node, ast.Assign):
            yield from ((name, node) for each in node.targets for name in _names(each))
        elif isinstance(node, ast.AugAssign | ast.AnnAssign):
            yield from ((name, node) for name in _names(node.target))
        elif not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Expr):
            for block in BLOCKS:
                waiting += getattr(node, block, ())


def with_test_first(loop: ast.While) -> tuple[ast.expr, list[ast.stmt]]:
    """`while True` that starts with `if done: break` is `while not done`."""
    match loop.test, loop.body[0]:
        case ast.Constant(), ast.If(test=done, body=[ast.Break()], orelse=rest):
            return ast.copy_location(ast.UnaryOp(ast.Not(), done), done), [*rest, *loop.body[1:]]
    return loop.test, loop.body


def counter_of(
    test: ast.expr, body: list[ast.stmt], assigned: list[tuple[str, ast.AST]]
) -> tuple[str, int, ast.expr, bool, list[ast.AST]] | None:
    """Its name, step and bound, whether the bound is included, and the statements that step it."""
    is_negated = isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not)
    if isinstance(test, ast.UnaryOp) and is_negated:
        test = test.operand
    if isinstance(test, ast.Name) and not is_negated:
        test = ast.Compare(test, [ast.Gt()], [ast.copy_location(ast.Constant(0), test)])
    if not isinstance(test, ast.Compare) or len(test.ops) > 1:
        return None
    op = test.ops[0]
    includes = type(op) in MIRRORED and isinstance(op, ast.LtE | ast.GtE) != is_negated
    for counter, bound in (test.left, test.comparators[0]), (test.comparators[0], test.left):
        if isinstance(counter, ast.Name):
            stepping = [node for name, node in assigned if name == counter.id]
            steps = {_step(node, counter.id) for node in stepping}
            is_fixed = getattr(bound, "id", None) not in dict(assigned)
            if is_fixed and len(steps) == 1 and 0 not in steps and set(stepping) & set(body):
                return counter.id, steps.pop(), bound, includes, stepping
    return None


def _step(node: ast.AST, counter: str) -> int:
    match node:
        case ast.AugAssign(op=op, value=ast.Constant(value=int(step))):
            pass
        case ast.Assign(value=ast.BinOp(ast.Name(id=name), op, ast.Constant(value=int(step)))):
            step *= name == counter
        case _:
            return 0
    return step if isinstance(op, ast.Add) else -step if isinstance(op, ast.Sub) else 0


def _names(target: ast.expr) -> Iterator[str]:
    if isinstance(target, ast.Name):
        yield target.id
    elif isinstance(target, ast.Attribute):
        yield f".{target.attr}"
    elif isinstance(target, ast.Tuple | ast.List):
        for each in target.elts:
            yield from _names(each)
