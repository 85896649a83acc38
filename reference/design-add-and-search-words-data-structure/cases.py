from collections.abc import Iterator
from random import Random

from reference.tries import near_miss, random_word


def has_few_dots(calls: list[list[str]]) -> bool:
    return all(word.count(".") <= 2 for _, word in calls)


def fill_in_extra_dots(rng: Random, calls: list[list[str]]) -> dict[str, object]:
    filled = [[name, word.replace(".", "a", max(0, word.count(".") - 2))] for name, word in calls]
    return {"calls": filled}


def with_dots(rng: Random, word: str, count: int) -> str:
    hidden = rng.sample(range(len(word)), min(count, len(word)))
    return "".join("." if at in hidden else letter for at, letter in enumerate(word))


def many_patterns(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    # One length and a shared start defeat a scan of only the words that look promising.
    start = random_word(rng, 4, 4)
    words = [start + random_word(rng, 6, 6) for _ in range(10_000)]
    calls = [["addWord", word] for word in words[:5000]]
    calls += [["search", with_dots(rng, word, rng.randint(1, 2))] for word in words[5000:]]
    yield "many words, then patterns that mostly miss", {"calls": calls}

    for name, longest in ("short", 4), ("long", 25):
        words, calls = [], []
        for _ in range(300):
            words.append(random_word(rng, longest - 2, longest))
            calls.append(["addWord", words[-1]])
            for asked in rng.choice(words), near_miss(rng, rng.choice(words), 25):
                calls.append(["search", with_dots(rng, asked, rng.randint(0, 2))])
        yield f"{name} words and near misses", {"calls": calls}
