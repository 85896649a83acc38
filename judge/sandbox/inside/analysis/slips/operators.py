"""Operators that do something other than they seem to."""

import ast
import itertools
import re
from collections.abc import Iterator

from judge.sandbox.inside.analysis.slips.reading import (
    Code,
    Found,
    called,
    constant,
    is_stored,
    name_of,
    quoted,
)

# CPython keeps one copy of each, so `is` happens to work on them.
SHARED_INTS = range(-5, 257)
EQUALITY = (ast.Eq, ast.NotEq)


def compares_to_assign(code: Code) -> Iterator[Found]:
    for statement in code.all(ast.Expr):
        value = statement.value
        parts = value.elts if isinstance(value, ast.Tuple) else [value]
        if any(isinstance(each, ast.Compare) and type(each.ops[0]) is ast.Eq for each in parts):
            message = "`==` compares, and the result is thrown away. To assign, write `=`."
            yield Found("compares-to-assign", statement.lineno, message)
    for hint in code.all(ast.AnnAssign):
        is_no_type = isinstance(hint.target, ast.Subscript) or (
            isinstance(hint.annotation, ast.Constant) and isinstance(hint.annotation.value, int)
        )
        if is_no_type and not hint.value:
            message = "With `:` this is a type hint, which stores nothing. To assign, write `=`."
            yield Found("colon-to-assign", hint.lineno, message)


def reversed_operator(code: Code) -> Iterator[Found]:
    for statement in code.all(ast.Assign):
        target, value = statement.targets[-1], statement.value
        # Columns count bytes.
        line = code.lines[value.lineno - 1].encode()
        near = line[max(value.col_offset - 2, 0) : value.col_offset + 2]
        if not (written := re.fullmatch(rb"(.)=([+-])(.)", near)):
            continue
        sign, is_spaced = written[2].decode(), written[1] + written[3] == b"  "
        # `sign=+1` goes with `sign=-1`, and `best=+inf` is no sum.
        text = ast.unparse(target)
        others = [ast.unparse(v) for t, v in code.assignments() if ast.unparse(t) == text]
        is_a_sign = any(each.startswith("-") or "inf" in each for each in others)
        if is_spaced or (sign == "+" and not is_a_sign):
            message = (
                f"`={sign}` sets {quoted(target)} to {quoted(value)}. "
                f"To {'add' if sign == '+' else 'subtract'}, write `{sign}=`."
            )
            yield Found("reversed-operator", statement.lineno, message)


def identity_of_values(code: Code) -> Iterator[Found]:
    def is_a_value(node: ast.expr) -> bool:
        if (value := constant(node)) is not None:
            return len(value) > 1 if isinstance(value, str) else value not in SHARED_INTS
        is_made = isinstance(node, ast.BinOp | ast.List | ast.Dict) or called(node) == "len"
        is_number = code.kinds_of(node) in (("int",), ("float",), ("str",))
        return is_made or is_number or getattr(node, "attr", "") == "val"

    def is_unique(node: ast.expr) -> bool:
        is_written = isinstance(node, ast.Constant) or constant(node) is not None
        return is_written and not is_a_value(node)

    for node in code.all(ast.Compare):
        pair = node.left, node.comparators[0]
        if not isinstance(node.ops[0], ast.Is | ast.IsNot) or any(map(is_unique, pair)):
            continue
        # A name may stand for a marker object.
        unknown = any(isinstance(each, ast.Name) and called(code.value_of(each)) for each in pair)
        if any(map(is_a_value, pair)) and not unknown:
            message = (
                "`is` asks whether two things are the same object, and equal values need not be. "
                "Compare values with `==` or `!=`."
            )
            yield Found("is-for-equals", node.lineno, message)


def bare_alternative(code: Code) -> Iterator[Found]:
    for node in code.all(ast.BoolOp):
        word = "or" if isinstance(node.op, ast.Or) else "and"
        is_compared = isinstance(code.parent[node], ast.Compare)
        for left, right in itertools.pairwise(node.values):
            if _lacks_a_comparison(left, right, word) or (
                is_compared and None not in (constant(left), constant(right))
            ):
                bare = left if constant(right) is None else right
                message = (
                    f"`{word}` joins whole conditions, so {quoted(bare)} "
                    "is not compared with anything. Compare each value, or use `in (…)`."
                )
                yield Found("bare-alternative", node.lineno, message)
            elif word == "or" and _differ_from_two_values(left, right):
                message = (
                    "Anything differs from one of two values, so this is always true. Use `and`."
                )
                yield Found("always-true", node.lineno, message)


def _lacks_a_comparison(left: ast.expr, right: ast.expr, word: str) -> bool:
    match left, right, word:
        case (ast.Compare(ops=[ast.Eq()], comparators=[first]), second, "or") | (
            ast.Compare(ops=[ast.NotEq()], comparators=[first]),
            second,
            "and",
        ):
            return constant(first) is not None and type(constant(first)) is type(constant(second))
        case ast.Constant(str()), ast.Compare(left=ast.Constant(str())), _:
            return True
    return False


def _differ_from_two_values(left: ast.expr, right: ast.expr) -> bool:
    match left, right:
        case ast.Compare(one, [ast.NotEq()], [first]), ast.Compare(other, [ast.NotEq()], [second]):
            values = {constant(first), constant(second)} - {None}
            return len(values) == 2 and ast.dump(one) == ast.dump(other) and not called(one)
    return False


def text_against_number(code: Code) -> Iterator[Found]:
    stored = _types_stored_in_arguments(code)
    for node in code.all(ast.Compare):
        if not isinstance(node.ops[0], EQUALITY):
            continue
        kinds, value = code.kinds_of(node.left), constant(node.comparators[0])
        if kinds in (("str",), ("letter",)) and type(value) is int and int not in stored:
            message = f"{quoted(node.left)} is text, so it never equals the number {value}. "
            yield Found("text-against-number", node.lineno, f'{message}Compare it with "{value}".')
        elif kinds == ("int",) and isinstance(value, str) and value.isdigit() and str not in stored:
            message = f"{quoted(node.left)} is a number, so it never equals text. Drop the quotes."
            yield Found("text-against-number", node.lineno, message)


def _types_stored_in_arguments(code: Code) -> set[type]:
    """`grid[r][c] = 0` or `= label` may change an item's type. A swap does not."""
    types: set[type] = set()
    for target, value in code.assignments():
        if isinstance(target, ast.Subscript) and code.kinds_of(target) and not code.kinds_of(value):
            types |= {int, str} if constant(value) is None else {type(constant(value))}
    return types


def caret_for_power(code: Code) -> Iterator[Found]:
    for node in code.all(ast.BinOp):
        exponent = node.right.left if isinstance(node.right, ast.BinOp) else node.right
        base = constant(node.left)
        is_power = base == 10 or (base == 2 and type(constant(exponent)) is int)
        if isinstance(node.op, ast.BitXor) and (is_power or constant(exponent) == 2):
            yield Found("caret-for-power", node.lineno, "`^` is exclusive or. A power is `**`.")


def half_of_one_end(code: Code) -> Iterator[Found]:
    for node in code.all(ast.BinOp):
        match node, getattr(code.loop_around(node), "test", None):
            case (
                ast.BinOp(ast.Name(low), ast.Add(), ast.BinOp(ast.Name(high), ast.FloorDiv(), two)),
                ast.Compare(left, _, [right]),
            ) if constant(two) == 2 and {low, high} == {name_of(left), name_of(right)}:
                message = (
                    f"`//` binds tighter than `+`, so only {quoted(high)} is halved. "
                    "Put the sum in brackets."
                )
                yield Found("missing-brackets", node.lineno, message)


def swap_in_two_steps(code: Code) -> Iterator[Found]:
    for first in code.all(ast.Assign):
        block = code.block_of(first)
        for second in block[block.index(first) + 1 :][:1] if block else ():
            if isinstance(second, ast.Assign) and is_stored(second.targets[0]):
                one, other = (ast.unparse(each) for each in (first.targets[0], first.value))
                if (other, one) == (ast.unparse(second.targets[0]), ast.unparse(second.value)):
                    message = (
                        f"The line above has already overwritten {quoted(one)}, so nothing is "
                        "swapped. Swap in one statement: `a, b = b, a`."
                    )
                    yield Found("swap-in-two-steps", second.lineno, message)


RULES = (
    compares_to_assign,
    reversed_operator,
    identity_of_values,
    bare_alternative,
    text_against_number,
    caret_for_power,
    half_of_one_end,
    swap_in_two_steps,
)
