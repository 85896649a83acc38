from collections import defaultdict
from collections.abc import Iterator
from random import Random
from string import ascii_letters


def answer_fits(s: str, t: str) -> bool:
    ways = defaultdict(int, {0: 1})
    for i, letter in enumerate(s):
        # Only these places in t leave enough of s on both sides.
        for j in range(min(i, len(t) - 1), max(0, i + len(t) - len(s)) - 1, -1):
            if t[j] == letter:
                ways[j + 1] += ways[j]
    return ways[len(t)] < 2**31


def without(rng: Random, text: str, count: int) -> str:
    dropped = set(rng.sample(range(len(text)), count))
    return "".join(letter for at, letter in enumerate(text) if at not in dropped)


def lengthen_on_overflow(rng: Random, s: str, t: str) -> dict[str, object]:
    """Three positions can be left out in fewer than 2**31 ways."""
    return {} if answer_fits(s, t) else {"t": without(rng, s, 3)}


def many_ways(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    s = "".join(rng.choices(rng.sample(ascii_letters, 2), k=rng.randint(950, 1000)))
    yield "a short word", {"s": s, "t": s[:3]}
    yield "nearly the whole string", {"s": s, "t": without(rng, s, 3)}
    fill, rare = rng.sample(ascii_letters, 2)
    yield "an answer near the limit", {"s": rare + fill * 477, "t": rare + fill * 4}
    # From either end, a search has countless ways to reach the letters that are out of order.
    s, t = fill * 200 + "12" + fill * 200, fill * 50 + "21" + fill * 50
    letters = str.maketrans("12", rare + next(x for x in "abc" if x not in (fill, rare)))
    yield "many ways that all fail", {"s": s.translate(letters), "t": t.translate(letters)}
