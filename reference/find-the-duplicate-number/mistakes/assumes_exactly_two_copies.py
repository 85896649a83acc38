def find_duplicate(nums):
    return sum(nums) - sum(range(len(nums)))
