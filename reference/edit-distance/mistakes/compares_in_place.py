from itertools import zip_longest


def min_distance(word1, word2):
    return sum(first != second for first, second in zip_longest(word1, word2))
