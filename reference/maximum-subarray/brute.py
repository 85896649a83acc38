def max_sub_array(nums: list[int]) -> int:
    largest = max(nums)
    for start in range(len(nums)):
        total = 0
        for end in range(start, len(nums)):
            total += nums[end]
            if total > largest:
                largest = total
    return largest
