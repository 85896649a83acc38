from functools import cache
from math import prod


def max_coins(nums: list[int]) -> int:
    @cache
    def best(row: tuple[int, ...]) -> int:
        totals = (
            prod(row[max(0, at - 1) : at + 2]) + best(row[:at] + row[at + 1 :])
            for at in range(len(row))
        )
        return max(totals, default=0)

    return best(tuple(nums))
