from itertools import product


def partition(s: str) -> list[list[str]]:
    ways = []
    for gaps in product(("", " "), repeat=len(s) - 1):
        words = (s[0] + "".join(map(str.__add__, gaps, s[1:]))).split()
        if all(list(word) == list(reversed(word)) for word in words):
            ways.append(words)
    return ways
