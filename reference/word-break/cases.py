from collections.abc import Iterator
from random import Random


def vocabulary(rng: Random, alphabet: str, lengths: range, count: int) -> list[str]:
    words = ("".join(rng.choices(alphabet, k=rng.choice(lengths))) for _ in range(count))
    return list(dict.fromkeys(words))


def tiny(rng: Random) -> Iterator[dict[str, object]]:
    """Strings made of overlapping words, half of them with one letter drawn again."""
    for _ in range(200):
        words = vocabulary(rng, "ab", range(2, 5), 4)
        letters = list("".join(rng.choices(words, k=rng.randint(2, 5))))
        if rng.random() < 0.5:
            letters[rng.randrange(len(letters))] = rng.choice("ab")
        yield {"s": "".join(letters), "word_dict": words}


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    a, b = rng.sample("abcdefgh", 2)
    runs = [a * length for length in rng.sample(range(1, 21), 20)]
    at = rng.randint(130, 170)
    s = a * at + b + a * (299 - at)
    yield (
        "no word covers the middle",
        {"s": s, "word_dict": [*runs, b * 2]},
    )
    yield "one long word spans the middle", {"s": s, "word_dict": [*runs, a * 9 + b + a * 10]}
    evens = [run for run in runs if len(run) % 2 == 0]
    yield "even words and an odd length", {"s": a * 299, "word_dict": evens}
    words = vocabulary(rng, "abc", range(5, 21), 1000)
    s = ""
    while len(s) <= 280:
        s += rng.choice(words)
    yield "a long sentence", {"s": s, "word_dict": words}
