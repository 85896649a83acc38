from itertools import accumulate


def witness(nums: list[int]) -> str:
    prefixes = [0, *accumulate(nums)]
    lowest, best = 0, (nums[0], 0, 0)
    for last in range(len(nums)):
        if prefixes[last] < prefixes[lowest]:
            lowest = last
        best = max(best, (prefixes[last + 1] - prefixes[lowest], lowest, last))
    total, first, last = best
    return f"The stretch from position {first} to position {last} adds up to {total}."
