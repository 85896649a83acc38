from math import prod


def product_except_self(nums: list[int]) -> list[int]:
    positions = range(len(nums))
    return [prod(nums[at] for at in positions if at != skipped) for skipped in positions]
