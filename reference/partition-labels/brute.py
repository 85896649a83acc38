from itertools import pairwise


def partition_labels(s: str) -> list[int]:
    cuts = [cut for cut in range(len(s) + 1) if set(s[:cut]).isdisjoint(s[cut:])]
    return [right - left for left, right in pairwise(cuts)]
