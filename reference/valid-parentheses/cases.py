from collections.abc import Iterator
from random import Random


def balanced(rng: Random, pairs: int, opening_chance: float) -> str:
    text: list[str] = []
    awaited: list[str] = []
    for _ in range(pairs):
        while awaited and rng.random() > opening_chance:
            text.append(awaited.pop())
        pair = rng.choice(["()", "[]", "{}"])
        text.append(pair[0])
        awaited.append(pair[1])
    return "".join(text + awaited[::-1])


def swapped(s: str, at: int) -> str:
    return s[:at] + s[at + 1] + s[at] + s[at + 2 :]


def short_strings(rng: Random) -> Iterator[dict[str, object]]:
    strings = []
    for _ in range(80):
        s = balanced(rng, rng.randint(2, 7), 0.6)
        at = rng.randrange(len(s) - 1)
        strings += [s, swapped(s, at), s[:at] + rng.choice("()[]{}") + s[at + 1 :]]
    for s in dict.fromkeys(strings):
        yield {"s": s}


def long_strings(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    deep, mixed = balanced(rng, 5000, 1), balanced(rng, 5000, 0.5)
    yield "each pair inside the last", {"s": deep}
    yield "pairs side by side and inside others", {"s": mixed}
    yield "two pairs cross near the end", {"s": swapped(mixed, mixed.rindex(")]"))}
