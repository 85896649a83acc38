from math import comb


def climb_stairs(n: int) -> int:
    return sum(comb(n - doubles, doubles) for doubles in range(n // 2 + 1))
