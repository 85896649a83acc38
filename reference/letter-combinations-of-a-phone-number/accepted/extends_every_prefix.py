LETTERS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


def letter_combinations(digits: str) -> list[str]:
    prefixes = [""]
    for digit in digits:
        prefixes = [prefix + letter for prefix in prefixes for letter in LETTERS[int(digit)]]
    return prefixes
