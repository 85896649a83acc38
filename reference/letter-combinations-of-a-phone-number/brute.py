from itertools import product
from string import ascii_lowercase

KEY_OF = dict(zip(ascii_lowercase, "22233344455566677778889999", strict=True))


def letter_combinations(digits: str) -> list[str]:
    choices = [[letter for letter, key in KEY_OF.items() if key == digit] for digit in digits]
    return ["".join(letters) for letters in product(*choices)]
