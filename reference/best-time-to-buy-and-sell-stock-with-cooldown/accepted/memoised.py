from functools import cache


def max_profit(prices: list[int]) -> int:
    @cache
    def best(day: int, is_holding: bool) -> int:
        if day >= len(prices):
            return 0
        if is_holding:
            return max(best(day + 1, True), prices[day] + best(day + 2, False))
        return max(best(day + 1, False), best(day + 1, True) - prices[day])

    return best(0, False)
