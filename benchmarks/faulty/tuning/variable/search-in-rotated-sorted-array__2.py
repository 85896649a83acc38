def find_pivot(nums):
    a, b = 0, len(nums) - 1
    while a < b:
        m = (a + b) // 2
        if nums[m] > nums[b]:
            a = m + 1
        else:
            b = m
    return a


def search(nums, target):
    n = len(nums)
    shift = find_pivot(nums)
    a, b = 0, n - 1
    while a <= b:
        mid = (a + b) // 2
        real = (mid + shift) % n
        if nums[real] == target:
            return mid
        if nums[real] < target:
            a = mid + 1
        else:
            b = mid - 1
    return -1
