from functools import cache
from math import inf


def coin_change(coins: list[int], amount: int) -> int:
    @cache
    def fewest(rest: int) -> float:
        if rest <= 0:
            return inf if rest else 0
        return 1 + min(fewest(rest - coin) for coin in coins)

    count = fewest(amount)
    return -1 if count == inf else int(count)
