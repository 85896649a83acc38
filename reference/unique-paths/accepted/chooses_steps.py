from math import comb


def unique_paths(m: int, n: int) -> int:
    return comb(m + n - 2, m - 1)
