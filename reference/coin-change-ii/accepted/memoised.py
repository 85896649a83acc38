from functools import cache


def change(amount: int, coins: list[int]) -> int:
    @cache
    def ways(kind: int, left: int) -> int:
        if left == 0:
            return 1
        if left < 0 or kind == len(coins):
            return 0
        return ways(kind, left - coins[kind]) + ways(kind + 1, left)

    return ways(0, amount)
