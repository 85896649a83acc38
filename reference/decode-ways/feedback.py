from random import Random
from string import ascii_uppercase


def ones(rng: Random, size: int) -> dict[str, object]:
    return {"s": "1" * size}


def words_for(s: str) -> list[str]:
    if not s:
        return [""]
    return [
        letter + rest
        for place, letter in enumerate(ascii_uppercase, 1)
        if s.startswith(str(place))
        for rest in words_for(s.removeprefix(str(place)))
    ]


def witness(s: str) -> str | None:
    return ", ".join(words_for(s)) or None if len(s) <= 6 else None
