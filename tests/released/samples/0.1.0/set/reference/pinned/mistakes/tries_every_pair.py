"""Right, but quadratic."""


def pinned(prices):
    return max(sold - bought for day, bought in enumerate(prices) for sold in prices[day:])
