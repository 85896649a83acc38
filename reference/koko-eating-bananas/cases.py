from collections.abc import Iterator
from random import Random


def tight_deadlines(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(150):
        piles = rng.choices(range(1, 40), k=rng.randint(2, 5))
        yield {"piles": piles, "h": len(piles) + rng.randrange(12)}


def far_from_any_guess(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """The answer is far from 1, from the largest pile and from the average speed."""
    piles = rng.choices(range(1, 10**9 + 1), k=10_000)
    for name, h in (("two hours a pile", 20_000), ("a hundred hours a pile", 10**6)):
        yield name, {"piles": piles, "h": h}
    yield "one pile dwarfs the rest", {"piles": [*[1] * 9999, max(piles)], "h": 10_002}
