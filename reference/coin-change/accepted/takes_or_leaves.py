from functools import cache


def coin_change(coins: list[int], amount: int) -> int:
    @cache
    def fewest(kind: int, rest: int) -> int:
        if rest == 0:
            return 0
        if rest < 0 or kind == len(coins):
            return amount + 1
        return min(fewest(kind + 1, rest), 1 + fewest(kind, rest - coins[kind]))

    return fewest(0, amount) if fewest(0, amount) <= amount else -1
