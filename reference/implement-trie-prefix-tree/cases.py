from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from reference.tries import near_miss, random_word


def many_words(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    # A shared start defeats a scan of only the words with the right first letters.
    # Using few letters defeats a text search in all the words joined together.
    letters = "".join(rng.sample(ascii_lowercase, 4))
    methods = ["insert"] * 15_000 + ["startsWith"] * 15_000
    calls = [[method, letters + random_word(rng, 9, 9, letters)] for method in methods]
    yield "many words, then prefixes that mostly miss", {"calls": calls}

    for name, count, longest in ("short", 300, 8), ("long", 5, 2000):
        calls = []
        for _ in range(count):
            word = random_word(rng, longest - 3, longest)
            calls.append(["insert", word])
            for asked in word, word[:-1], near_miss(rng, word, 2000):
                calls += ["search", asked], ["startsWith", asked]
        yield f"{name} words and near misses", {"calls": calls}
