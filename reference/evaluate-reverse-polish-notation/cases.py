from collections.abc import Iterator
from random import Random

OPERATORS = ("+", "-", "*", "/")
NUMBERS = range(-200, 201)
TOKENS = {*OPERATORS, *map(str, NUMBERS)}


def result_of(operator: str, a: int, b: int) -> int | None:
    """None for a step that the rules forbid."""
    if operator == "/" and b == 0:
        return None
    value = int(a / b) if operator == "/" else {"+": a + b, "-": a - b, "*": a * b}[operator]
    return value if -(2**31) <= value < 2**31 else None


def has_known_tokens(tokens: list[str]) -> bool:
    return TOKENS.issuperset(tokens)


def can_be_evaluated(tokens: list[str]) -> bool:
    values: list[int] = []
    for token in tokens:
        if token not in OPERATORS:
            values.append(int(token))
        elif len(values) > 1 and (value := result_of(token, *values[-2:])) is not None:
            values[-2:] = [value]
        else:
            return False
    return len(values) == 1


def expression(rng: Random, numbers: list[int], operator_chance: float) -> list[str]:
    tokens: list[str] = []
    values: list[int] = []
    while numbers or len(values) > 1:
        if numbers and (len(values) < 2 or rng.random() >= operator_chance):
            values.append(numbers.pop())
            tokens.append(str(values[-1]))
        elif (value := result_of(operator := rng.choice(OPERATORS), *values[-2:])) is not None:
            values[-2:] = [value]
            tokens.append(operator)
    return tokens


def write_an_expression(rng: Random, tokens: list[str]) -> dict[str, object]:
    if has_known_tokens(tokens) and can_be_evaluated(tokens):
        return {}
    return {"tokens": expression(rng, rng.choices(NUMBERS, k=(len(tokens) + 1) // 2), 0.5)}


def short_expressions(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(150):
        yield {"tokens": expression(rng, rng.choices(range(-9, 20), k=rng.randint(3, 6)), 0.5)}


def long_expressions(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for name, chance in (("all the numbers come first", 0), ("each number is used at once", 1)):
        yield name, {"tokens": expression(rng, rng.choices(NUMBERS, k=5000), chance)}
    a, b, c, d, e = rng.choices(range(198, 201), k=5)
    yield "a value near 2^31", {"tokens": f"{a} {b} {c} {d} * * * {e} 200 200 65 * * * +".split()}
