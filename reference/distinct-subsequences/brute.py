from itertools import combinations


def num_distinct(s: str, t: str) -> int:
    return sum("".join(picked) == t for picked in combinations(s, len(t)))
