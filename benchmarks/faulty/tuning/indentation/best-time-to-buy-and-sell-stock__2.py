class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        buy, sell = 0, 1
        best = 0
        while sell < len(prices):
            if prices[buy] < prices[sell]:
                best = max(best, prices[sell] - prices[buy])
            else:
                buy = sell
                sell += 1
        return best
