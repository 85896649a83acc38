"""Words for the problems that store them in a trie."""

from random import Random
from string import ascii_lowercase


def random_word(rng: Random, shortest: int, longest: int, letters: str = ascii_lowercase) -> str:
    return "".join(rng.choices(letters, k=rng.randint(shortest, longest)))


def near_miss(rng: Random, word: str, longest: int) -> str:
    """The word with a letter changed, or with its last removed, or with one more."""
    at, letter = rng.randrange(len(word)), rng.choice(ascii_lowercase)
    choices = word[:at] + letter + word[at + 1 :], word[:-1], word + letter
    return rng.choice([each for each in choices if 1 <= len(each) <= longest])
