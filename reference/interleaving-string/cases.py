from collections.abc import Iterator
from random import Random
from string import ascii_lowercase


def weave(rng: Random, s1: str, s2: str, swaps: int) -> str:
    sources = [iter(s1)] * len(s1) + [iter(s2)] * len(s2)
    rng.shuffle(sources)
    letters = [next(source) for source in sources]
    for _ in range(swaps if letters else 0):
        i, j = rng.choices(range(len(letters)), k=2)
        letters[i], letters[j] = letters[j], letters[i]
    return "".join(letters)


def often_weave(rng: Random, s1: str, s2: str, s3: str) -> dict[str, object]:
    return {"s3": weave(rng, s1, s2, rng.randrange(3))} if rng.random() < 0.8 else {}


def many_false_starts(rng: Random) -> Iterator[dict[str, object]]:
    """The letters add up, and a search from either end has many ways to reach the middle."""
    for middle in "{0}{1}", "{1}{0}":
        fill, *pair = rng.sample(ascii_lowercase, 3)
        before = rng.randint(40, 58)
        s1 = fill * before + "".join(pair) + fill * (98 - before)
        s3 = fill * (before + 50) + middle.format(*pair) + fill * (148 - before)
        yield {"s1": s1, "s2": fill * 100, "s3": s3}
    for swaps in 0, 0, 0, 1, 2, 4:
        s1, s2 = ("".join(rng.choices("ab", k=100)) for _ in range(2))
        yield {"s1": s1, "s2": s2, "s3": weave(rng, s1, s2, swaps)}
