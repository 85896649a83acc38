def find_kth_largest(nums: list[int], k: int) -> int:
    for _ in range(k - 1):
        nums.remove(max(nums))
    return max(nums)
