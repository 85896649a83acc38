from itertools import combinations
from operator import ne


def min_distance(word1: str, word2: str) -> int:
    """Keep equally many letters of each word, and pay for the rest and for each that differs."""
    return min(
        len(word1) + len(word2) - 2 * kept + sum(map(ne, first, second))
        for kept in range(min(len(word1), len(word2)) + 1)
        for first in combinations(word1, kept)
        for second in combinations(word2, kept)
    )
