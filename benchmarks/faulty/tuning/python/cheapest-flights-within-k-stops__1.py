class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        prices = [float("inf")] * n
        prices[src] = 0
        for _ in range(k + 1):
            updated = prices
            for a, b, p in flights:
                if prices[a] + p < updated[b]:
                    updated[b] = prices[a] + p
            prices = updated
        if prices[dst] == float("inf"):
            return -1
        return prices[dst]
