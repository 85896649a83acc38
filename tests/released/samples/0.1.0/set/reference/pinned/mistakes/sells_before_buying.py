"""Ignores the order of the days."""


def pinned(prices):
    return max(prices) - min(prices)
