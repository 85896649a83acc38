from collections.abc import Iterator
from random import Random
from string import ascii_letters, digits

from reference.linear_dp import long_palindromes


def check(args: dict[str, str], expected: str, got: str) -> str | None:
    if got not in args["s"]:
        return "Your answer is not a run of characters in `s`."
    if got != got[::-1]:
        return "Your answer is not a palindrome."
    if len(got) != len(expected):
        return f"Your palindrome has length {len(got)}, but the longest has {len(expected)}."
    return None


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield from long_palindromes(rng, ascii_letters + digits)
