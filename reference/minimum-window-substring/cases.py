from collections import Counter
from random import Random
from string import ascii_letters

from reference.arrays import Arguments, NamedCases, anagram_of, random_text


def end_of_a_rival(s: str, t: str) -> int | None:
    """The last position of the first shortest window that differs from an earlier one."""
    spare = dict.fromkeys(s, 0) | {letter: -count for letter, count in Counter(t).items()}
    missing, start, windows = len(t), 0, []
    for end, letter in enumerate(s):
        missing -= spare[letter] < 0
        spare[letter] += 1
        if not missing:
            while spare[s[start]] > 0:
                spare[s[start]] -= 1
                start += 1
            windows.append((end - start, start, end))
    if not windows:
        return None
    least, start, end = min(windows)
    first = s[start : end + 1]
    rivals = (end for span, at, end in windows if span == least and not s.startswith(first, at))
    return next(rivals, None)


def has_one_answer(s: str, t: str) -> bool:
    return end_of_a_rival(s, t) is None


def leave_one_answer(rng: Random, s: str, t: str) -> Arguments:
    """Makes an answer likely, and cuts `s` short of a tie. `wide_windows` makes the longest."""
    s, t = s[:3000], t[:3000]
    if Counter(t) - Counter(s) and rng.random() < 0.7:
        t = "".join(rng.sample(s, rng.randint(1, min(len(t), (len(s) + 1) // 2))))
    return {"s": s[: end_of_a_rival(s, t)], "t": t}


def wide_windows(rng: Random) -> NamedCases:
    s = random_text(rng, ascii_letters, 100_000)
    yield "all of it is needed", {"s": s, "t": anagram_of(rng, s)}
    # A letter that appears just twice pins both ends of the answer.
    s = random_text(rng, ascii_letters[:-1], 99_998)
    start, end = rng.randrange(25_000, 30_000), rng.randrange(70_000, 75_000)
    pinned = f"{s[:start]}Z{s[start:end]}Z{s[end:]}"
    t = anagram_of(rng, "ZZ" + "".join(rng.sample(s[start:end], 10_000)))
    yield "a wide window in the middle", {"s": pinned, "t": t}
    yield "one letter is short", {"s": pinned, "t": "aZZZ"}
    t = random_text(rng, ascii_letters[:-1], 20_000) + "ZZ"
    last = f"Z{anagram_of(rng, t[:-2])}Z"
    s = random_text(rng, ascii_letters, 79_997) + "a" + last
    yield "the best of many comes last", {"s": s[: end_of_a_rival(s, t)], "t": t}
