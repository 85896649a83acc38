class Solution:
    def coinChange(self, coins, amount):
        INF = float("inf")
        fewest = [INF] * (amount + 1)
        fewest[0] = 0
        for coin in coins:
            for value in range(coin, amount + 1):
                fewest[value] = min(fewest[value], fewest[value - coin] + 1)
        return fewest[amount]
