from collections import Counter
from random import Random

from reference.arrays import Arguments, random_text


def no_match(rng: Random, size: int) -> Arguments:
    return {"s1": random_text(rng, "abcd", size // 2) + "z", "s2": random_text(rng, "abcd", size)}


def witness(s1: str, s2: str) -> str | None:
    wanted, window = Counter(s1), Counter(s2[: len(s1) - 1])
    for start, letter in enumerate(s2[len(s1) - 1 :]):
        window[letter] += 1
        if window == wanted:
            return f"{s2[start : start + len(s1)]!r}, from position {start}"
        window[s2[start]] -= 1
    return None
