def can_partition(nums: list[int]) -> bool:
    half, is_odd = divmod(sum(nums), 2)
    sums = {0}
    for value in nums:
        sums |= {earlier + value for earlier in sums}
    return not is_odd and half in sums
