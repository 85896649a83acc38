def change(amount: int, coins: list[int]) -> int:
    ways = [1] + [0] * amount
    # With the coins outermost, each combination is built in just one order.
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
    return ways[amount]
