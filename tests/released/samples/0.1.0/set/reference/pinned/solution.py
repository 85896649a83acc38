"""The model answer. Expected answers come from it, and `judge verify` mutates it."""


def pinned(prices: list[int]) -> int:
    cheapest, best_gain = max(prices), 0
    for price in prices:
        cheapest = min(cheapest, price)
        best_gain = max(best_gain, price - cheapest)
    return best_gain
