def max_profit(prices: list[int]) -> int:
    if len(prices) < 2:
        return 0
    early, late = prices[: len(prices) // 2], prices[len(prices) // 2 :]
    return max(max_profit(early), max_profit(late), max(late) - min(early))
