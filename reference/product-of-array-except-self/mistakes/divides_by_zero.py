from math import prod


def product_except_self(nums):
    total = prod(nums)
    product_without = {value: total // value for value in set(nums)}
    return [product_without[value] for value in nums]
