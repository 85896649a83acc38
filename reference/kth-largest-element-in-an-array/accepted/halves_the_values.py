def find_kth_largest(nums: list[int], k: int) -> int:
    low, high = min(nums), max(nums)
    while low < high:
        middle = (low + high + 1) // 2
        if sum(value >= middle for value in nums) >= k:
            low = middle
        else:
            high = middle - 1
    return low
