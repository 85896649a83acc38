from itertools import combinations


def two_sum(numbers: list[int], target: int) -> list[int]:
    pairs = combinations(enumerate(numbers, 1), 2)
    return next([i, j] for (i, a), (j, b) in pairs if a + b == target)
