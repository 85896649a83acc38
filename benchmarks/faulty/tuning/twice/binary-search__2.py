def search(nums, target):
    def helper(lo, hi):
        if lo > hi:
            return -1
        mid = lo + (hi - lo) // 2
        if nums[mid] > target:
            helper(lo, mid - 1)
        elif nums[mid] < target:
            helper(mid + 1, hi)
        else:
            return mid

    return helper(0, len(nums) - 1)
