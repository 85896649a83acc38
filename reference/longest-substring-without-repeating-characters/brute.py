from itertools import combinations


def length_of_longest_substring(s: str) -> int:
    parts = (s[i:j] for i, j in combinations(range(len(s) + 1), 2))
    return max((len(part) for part in parts if len(set(part)) == len(part)), default=0)
