from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random
from string import ascii_lowercase


def check(args: dict[str, list[str]], expected: str, got: str) -> str | None:
    if not expected:
        return "No order of the letters makes this list sorted." if got else None
    if not got:
        return "There is an order of the letters that makes this list sorted."
    if sorted(got) != sorted(expected):
        return "The order must hold each letter of the words once, and nothing else."
    for first, second in pairwise(args["words"]):
        if list(map(got.index, first)) > list(map(got.index, second)):
            return f"Under your order, {second!r} would come before {first!r}."
    return None


def often_sort(rng: Random, words: list[str]) -> dict[str, object]:
    """Chance seldom gives a list that any alphabet sorts, or one that is only just wrong."""
    if rng.random() < 0.2:
        return {}
    ranks = str.maketrans(ascii_lowercase, "".join(rng.sample(ascii_lowercase, 26)))
    words = sorted(words, key=lambda word: word.translate(ranks))
    if len(words) > 1 and rng.random() < 0.2:
        at = rng.randrange(1, len(words))
        words[at - 1], words[at] = words[at], words[at - 1]
    return {"words": words}


def whole_alphabets(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    order, stem = rng.sample(ascii_lowercase, 26), "".join(rng.choices(ascii_lowercase, k=98))
    words = [stem + a + b for a in order[:3] for b in order]
    yield "only one order fits", {"words": words}
    yield "a cycle of all the letters", {"words": [*words, words[-1][:-1] + order[0]]}
    yield "the last word is a prefix", {"words": [*words, words[-1][:-1]]}
    pairs = [(a, b) for a, b in combinations(range(26), 2) if b - a <= 2]
    heads = [a + b for a in order[:2] for b in order]
    words = [head + order[at] for head, pair in zip(heads, pairs, strict=False) for at in pair]
    yield "many routes between the letters", {"words": words}
