from itertools import combinations


def max_profit(prices: list[int]) -> int:
    trades = combinations(range(len(prices)), 2)
    return max(
        (
            prices[sell] - prices[buy] + max_profit(prices[sell + 2 :])
            for buy, sell in trades
            if prices[sell] > prices[buy]
        ),
        default=0,
    )
