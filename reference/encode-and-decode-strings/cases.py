from itertools import product
from random import Random
from string import ascii_lowercase, printable, punctuation

from reference.arrays import Arguments, NamedCases, random_text, shuffled

CHARACTERS = "".join(map(chr, range(256)))


def has_small_codes(strs: list[str]) -> bool:
    return all(max(text) <= CHARACTERS[-1] for text in strs if text)


def respell(rng: Random, strs: list[str]) -> Arguments:
    """Turns the drawn letters into characters that formats tend to rely on."""
    alphabet = rng.choice(("#012", "#,:;|/\\ \n\0'\"01", printable, CHARACTERS))
    table = str.maketrans(ascii_lowercase, random_text(rng, alphabet, 26))
    return {"strs": [text.translate(table) for text in strs]}


def every_separator(rng: Random) -> NamedCases:
    """Holds every separator that is one character repeated, or is short and plain."""
    families = {
        "runs of one character": [each * 66 for each in CHARACTERS],
        "pairs of characters": list(map("".join, product(CHARACTERS[:128], repeat=2))),
        "triples of marks": list(map("".join, product(punctuation + " ", repeat=3))),
    }
    for name, separators in families.items():
        text = "".join(shuffled(rng, separators))
        # 198 is a multiple of each separator's length, so none is cut in two.
        strs = [text[start : start + 198] for start in range(0, len(text), 198)]
        for part, start in enumerate(range(0, len(strs), 200), 1):
            yield f"{name}, part {part}", {"strs": strs[start : start + 200]}
