KEYS = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl",
        "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}


def letter_combinations(digits: str) -> list[str]:
    combos = [""]
    for digit in digits:
        grown = []
        for start in combos:
            for letter in KEYS[digit]:
                grown.append(start + letter)
    combos = grown
    return combos


if __name__ == "__main__":
    print(letter_combinations("84"))
