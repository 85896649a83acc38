def contains_duplicate(nums):
    sorted(nums)
    for a, b in zip(nums, nums[1:]):
        if a == b:
            return True
    return False
