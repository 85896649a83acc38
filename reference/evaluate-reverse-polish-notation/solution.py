from collections.abc import Callable
from operator import add, mul, sub

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": lambda left, right: int(left / right),
}


def eval_rpn(tokens: list[str]) -> int:
    values: list[int] = []
    for token in tokens:
        if token in OPERATIONS:
            right, left = values.pop(), values.pop()
            values.append(OPERATIONS[token](left, right))
        else:
            values.append(int(token))
    return values.pop()
