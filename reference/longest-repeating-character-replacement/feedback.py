from random import Random

from reference.arrays import Arguments, random_text


def wide_window(rng: Random, size: int) -> Arguments:
    return {"s": random_text(rng, "ABCD", size), "k": size // 4}


def witness(s: str, k: int) -> str:
    best, letter = "", ""
    for kept in sorted(set(s)):
        others = [-1, *(at for at, each in enumerate(s) if each != kept), *[len(s)] * (k + 1)]
        for before, after in zip(others, others[k + 1 :], strict=False):
            if after - before - 1 > len(best):
                best, letter = s[before + 1 : after], kept
    return f"make every letter of {best!r} into {letter!r}"
