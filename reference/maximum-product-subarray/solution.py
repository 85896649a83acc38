def max_product(nums: list[int]) -> int:
    best = highest = lowest = nums[0]
    for value in nums[1:]:
        products = (value, highest * value, lowest * value)
        highest, lowest = max(products), min(products)
        best = max(best, highest)
    return best
