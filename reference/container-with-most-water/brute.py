from itertools import combinations


def max_area(height: list[int]) -> int:
    return max((j - i) * min(a, b) for (i, a), (j, b) in combinations(enumerate(height), 2))
