from functools import cache


def max_coins(nums: list[int]) -> int:
    row = [1, *nums, 1]

    @cache
    def between(left: int, right: int) -> int:
        best = 0
        for last in range(left + 1, right):
            earned = row[left] * row[last] * row[right]
            best = max(best, between(left, last) + earned + between(last, right))
        return best

    return between(0, len(row) - 1)
