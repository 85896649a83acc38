def max_profit(prices):
    cheapest = 0
    profit = 0
    for p in prices:
        if p < cheapest:
            cheapest = p
        elif p - cheapest > profit:
            profit = p - cheapest
    return profit
