import re
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase


def stars_follow_something(s: str, p: str) -> bool:
    return not p.startswith("*") and "**" not in p


def pattern_near(rng: Random, s: str) -> str:
    """Often one that matches, and otherwise a near miss."""
    items: list[str] = []
    for letter in s:
        if rng.random() < 0.2:
            items.append(rng.choice(s + ".z") + "*")
        if not (items and items[-1] in (letter + "*", ".*") and rng.random() < 0.7):
            items.append(rng.choice((letter, letter, ".")) + rng.choice(("", "", "*")))
    for _ in range(rng.randrange(3)):
        at = rng.randint(0, len(items))
        items[at : at + rng.randrange(2)] = [rng.choice(s + ".z") + rng.choice(("", "*"))]
    return "".join(items)[:20]


def write_a_pattern(rng: Random, s: str, p: str) -> dict[str, object]:
    if rng.random() < 0.8:
        return {"p": pattern_near(rng, s)}
    return {"p": re.sub(r"(?<![a-z.])\*", ".", p)}


def two_letters(rng: Random) -> Iterator[dict[str, object]]:
    pairs = set()
    for _ in range(400):
        s = "".join(rng.choices("ab", k=rng.randint(1, 6)))
        items = rng.choices(("a", "b", ".", "a*", "b*", ".*"), k=rng.randint(2, 6))
        pairs.add((s, "".join(items)))
    for s, p in sorted(pairs):
        yield {"s": s, "p": p}


def many_stars(rng: Random) -> Iterator[dict[str, object]]:
    """Many ways to share the letters among the stars, from one end or the other, and all fail."""
    fill, other = rng.sample(ascii_lowercase, 2)
    yield {"s": fill * 19 + other, "p": f"{fill}*" * 10}
    yield {"s": other + fill * 19, "p": f"{fill}*" * 10}
    yield {"s": fill * 20, "p": f"{fill}*.*" * 4 + f"{fill}*{other}."}
    yield {"s": fill * 20, "p": f".{other}" + f"{fill}*.*" * 4 + f"{fill}*"}
    yield {"s": fill * 19 + other, "p": f"{fill}*" * 9 + f".{other}"}
