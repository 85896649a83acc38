from collections.abc import Iterator
from random import Random


def starred(rng: Random, pairs: int, share: float) -> str:
    """A balanced string with that share of its brackets turned into stars."""
    s = ""
    for _ in range(pairs):
        at = rng.randint(0, len(s))
        s = s[:at] + "()" + s[at:]
    return "".join("*" if rng.random() < share else bracket for bracket in s)


def starred_pairs(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(150):
        s = starred(rng, rng.randint(4, 6), 0.2)
        at = rng.randint(0, len(s))
        yield {"s": s[:at] + rng.choice(("(", ")", "*", ")(", "((", "))")) + s[at:]}


def many_stars(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """A search of every meaning meets the fault late, whichever end it starts from."""
    for share in (0.1, 0.5):
        yield f"{share:.0%} stars", {"s": starred(rng, 50, share)}
    yield "too many open at the end", {"s": starred(rng, 46, 0.7) + "(((((**)"}
    yield "too many closed at the start", {"s": "*))" + starred(rng, 48, 0.7)}
    yield "too few stars after the opening", {"s": "*" * 29 + "(" * 36 + "*" * 35}
    yield "every star must open", {"s": "*" * 50 + ")" * 50}
    yield "every star must close", {"s": "(" * 50 + "*" * 50}
