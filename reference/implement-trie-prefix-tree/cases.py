from collections.abc import Iterator
from random import Random

from reference.tries import near_miss, random_word


def many_words(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    # A shared start defeats a scan of only the words with the right first letters.
    start = random_word(rng, 3, 3)
    calls = [["insert", start + random_word(rng, 4, 4)] for _ in range(15_000)]
    calls += [["startsWith", start + random_word(rng, 4, 4)] for _ in range(15_000)]
    yield "many words, then prefixes that mostly miss", {"calls": calls}

    for name, count, longest in ("short", 300, 8), ("long", 5, 2000):
        calls = []
        for _ in range(count):
            word = random_word(rng, longest - 3, longest)
            calls.append(["insert", word])
            for asked in word, word[:-1], near_miss(rng, word, 2000):
                calls += ["search", asked], ["startsWith", asked]
        yield f"{name} words and near misses", {"calls": calls}
