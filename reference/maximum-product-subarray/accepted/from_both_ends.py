def max_product(nums: list[int]) -> int:
    best, prefix, suffix = nums[0], 1, 1
    for front, back in zip(nums, reversed(nums), strict=True):
        prefix, suffix = (prefix or 1) * front, (suffix or 1) * back
        best = max(best, prefix, suffix)
    return best
