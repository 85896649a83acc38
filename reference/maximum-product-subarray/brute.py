def max_product(nums: list[int]) -> int:
    best = max(nums)
    for start in range(len(nums)):
        product = 1
        for value in nums[start:]:
            product *= value
            best = max(best, product)
    return best
