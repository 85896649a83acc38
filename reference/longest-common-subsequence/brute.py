from itertools import combinations


def longest_common_subsequence(text1: str, text2: str) -> int:
    shorter, longer = sorted((text1, text2), key=len)
    for length in range(len(shorter), 0, -1):
        for kept in combinations(shorter, length):
            rest = iter(longer)
            if all(letter in rest for letter in kept):
                return length
    return 0
