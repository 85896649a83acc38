from collections.abc import Iterator
from random import Random
from string import ascii_lowercase


def break_long_runs(rng: Random, s: str) -> dict[str, object]:
    """Such strings have thousands of ways each, and `one_letter` has the most of all."""
    common = max(s, key=s.count)
    other = rng.choice(ascii_lowercase.replace(common, ""))
    return {"s": s.replace(common * 6, common * 3 + other + common + other)}


def one_letter(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "every cut is allowed", {"s": rng.choice(ascii_lowercase) * 16}
