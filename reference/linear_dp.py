"""What the problems of dynamic programming along one list or string share."""

from collections.abc import Iterator
from random import Random


def best_houses(nums: list[int], *rows: range) -> str:
    """The richest choice with no neighbours from any one of the rows, as text."""
    choices = []
    for row in rows:
        before: tuple[int, list[int]] = (0, [])
        best = before
        for house in row:
            before, best = best, max(best, (before[0] + nums[house], [*before[1], house]))
        choices.append(best)
    total, houses = max(choices)
    return f"Positions {houses} hold {[nums[house] for house in houses]}, or {total} in all."


def long_palindromes(rng: Random, alphabet: str) -> Iterator[tuple[str, dict[str, object]]]:
    """Strings of 1,000 characters in which comparisons from either end go on for long."""
    first, second, third = rng.sample(alphabet, 3)
    yield "one character throughout", {"s": first * 1000}
    yield "a flaw in the middle", {"s": first * 499 + second + third + first * 499}
    for name, middle in (("even", ""), ("odd", third)):
        half = "".join(rng.choices(alphabet, k=rng.randint(300, 450)))
        palindrome = half + middle + half[::-1]
        noise = "".join(rng.choices(alphabet, k=1000 - len(palindrome)))
        cut = rng.randrange(len(noise))
        yield f"a long {name} palindrome inside", {"s": noise[:cut] + palindrome + noise[cut:]}
