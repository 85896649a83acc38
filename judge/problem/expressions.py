"""Bounds that depend on other arguments, such as `len(numbers) - 1`. They are read, never run."""

import ast
import functools
import operator
from collections.abc import Mapping
from typing import Any

Expression = int | str
# The arguments of a case by name, with each node as the list of its values.
Scope = Mapping[str, Any]
OPERATORS: dict[type[ast.operator], Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
}
MAX_LENGTH = 80
FORM = "Use whole numbers, parameters, len(x), len(x[0]), +, - and *"


def value_of(expression: Expression, scope: Scope) -> Any:
    return expression if isinstance(expression, int) else _value(_parsed(expression), scope)


@functools.cache
def names_in(expression: Expression) -> dict[str, int]:
    """Each name that it uses, with 0 for a number, 1 for `len(x)` and 2 for `len(x[0])`."""
    return {} if isinstance(expression, int) else _names(_parsed(expression), expression)


@functools.cache
def _parsed(expression: str) -> ast.expr:
    try:
        if len(expression) <= MAX_LENGTH:
            return ast.parse(expression.strip(), mode="eval").body
    except (SyntaxError, ValueError):
        pass
    raise ValueError(f"`{expression[:MAX_LENGTH]}` is not a bound. {FORM}")


def _names(node: ast.expr, whole: str) -> dict[str, int]:
    match node:
        case ast.Constant(value=int()) | ast.UnaryOp(ast.USub(), ast.Constant(value=int())):
            return {}
        case ast.Name(id=name):
            return {name: 0}
        case ast.Call(ast.Name(id="len"), [ast.Name(id=name)], []):
            return {name: 1}
        case ast.Call(ast.Name(id="len"), [ast.Subscript(ast.Name(id=name), ast.Constant(0))], []):
            return {name: 2}
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            first, second = _names(left, whole), _names(right, whole)
            if all((first[name] > 0) == (second[name] > 0) for name in first.keys() & second):
                return {
                    name: max(first.get(name, 0), second.get(name, 0)) for name in first | second
                }
    raise ValueError(f"`{whole}` is not a bound. {FORM}")


def _value(node: ast.expr, scope: Scope) -> Any:
    match node:
        case ast.Name(id=name):
            return scope[name]
        case ast.Call(args=[ast.Name(id=name)]):
            return len(scope[name])
        case ast.Call(args=[ast.Subscript(value=ast.Name(id=name))]):
            return len(scope[name][0]) if scope[name] else 0
        case ast.BinOp(left, sign, right):
            return OPERATORS[type(sign)](_value(left, scope), _value(right, scope))
    return ast.literal_eval(node)
