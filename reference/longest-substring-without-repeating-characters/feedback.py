from random import Random

from reference.arrays import Arguments, random_text


def few_letters(rng: Random, size: int) -> Arguments:
    return {"s": random_text(rng, "abcdefgh", size)}


def witness(s: str) -> str:
    best = window = ""
    for character in s:
        window = window[window.find(character) + 1 :] + character
        best = max(best, window, key=len)
    return f"the substring {best!r}"
