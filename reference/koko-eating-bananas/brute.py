from itertools import count


def min_eating_speed(piles: list[int], h: int) -> int:
    return next(bite for bite in count(1) if sum(len(range(0, n, bite)) for n in piles) <= h)
