class Solution:
    def maxProfit(self, prices):
        holding = 0
        just_sold = 0
        resting = 0
        for price in prices[1:]:
            new_holding = max(holding, resting - price)
            new_sold = holding + price
            new_resting = max(resting, just_sold)
            holding, just_sold, resting = new_holding, new_sold, new_resting
        return max(just_sold, resting)
