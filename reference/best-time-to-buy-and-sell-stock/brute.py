from itertools import combinations


def max_profit(prices: list[int]) -> int:
    return max((sold - paid for paid, sold in combinations(prices, 2) if sold > paid), default=0)
