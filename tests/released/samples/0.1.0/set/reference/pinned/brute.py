"""Slow but plainly right. It is compared with the model on the examples and the sweep."""

from itertools import combinations


def pinned(prices: list[int]) -> int:
    return max([0, *(sold - bought for bought, sold in combinations(prices, 2))])
