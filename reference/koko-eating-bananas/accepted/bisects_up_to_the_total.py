from bisect import bisect_left
from math import ceil


def min_eating_speed(piles: list[int], h: int) -> int:
    def is_enough(speed: int) -> bool:
        return sum(ceil(pile / speed) for pile in piles) <= h

    return bisect_left(range(sum(piles) + 1), True, lo=1, key=is_enough)
