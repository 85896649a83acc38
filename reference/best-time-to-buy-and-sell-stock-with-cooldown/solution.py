def max_profit(prices: list[int]) -> int:
    # The best balance at the end of a day, in each of three states.
    holding, just_sold, free = -prices[0], 0, 0
    for price in prices:
        holding, just_sold, free = max(holding, free - price), holding + price, max(free, just_sold)
    return max(free, just_sold)
