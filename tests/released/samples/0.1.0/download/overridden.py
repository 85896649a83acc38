def pinned(prices):
    return prices[len(prices)]
