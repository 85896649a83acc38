"""Another right approach. It must pass within half the time limit."""

from itertools import accumulate


def pinned(prices: list[int]) -> int:
    return max(price - low for price, low in zip(prices, accumulate(prices, min), strict=True))
