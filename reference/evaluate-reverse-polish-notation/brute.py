from fractions import Fraction
from math import trunc


def eval_rpn(tokens: list[str]) -> int:
    while len(tokens) > 1:
        at = next(at for at, token in enumerate(tokens) if not token[-1].isdigit())
        a, b = Fraction(tokens[at - 2]), Fraction(tokens[at - 1])
        value = a / b if tokens[at] == "/" else {"+": a + b, "-": a - b, "*": a * b}[tokens[at]]
        tokens = [*tokens[: at - 2], str(trunc(value)), *tokens[at + 1 :]]
    return int(tokens[0])
