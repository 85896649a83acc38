def can_partition(nums: list[int]) -> bool:
    # Bit k is set if some of the numbers so far add up to k.
    sums = 1
    for value in nums:
        sums |= sums << value
    total = sum(nums)
    return total % 2 == 0 and (sums >> (total // 2)) & 1 == 1
