from collections.abc import Iterator
from random import Random


def have_no_leading_zero(num1: str, num2: str) -> bool:
    return all(text == "0" or text[0] != "0" for text in (num1, num2))


def fix_the_first_digits(rng: Random, num1: str, num2: str) -> dict[str, object]:
    return {
        name: rng.choice("123456789") + text[1:]
        for name, text in (("num1", num1), ("num2", num2))
        if text != "0" and text[0] == "0"
    }


def long_carries(rng: Random) -> Iterator[dict[str, object]]:
    yield {"num1": "9" * 200, "num2": "9" * rng.randint(190, 200)}
    yield {"num1": "3" * rng.randint(100, 199) + "4", "num2": "3"}
    yield {"num1": "0", "num2": str(rng.randrange(10**199, 10**200))}
