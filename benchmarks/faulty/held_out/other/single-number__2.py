def single_number(nums: list[int]) -> int:
    # every value twice, against what we really have
    doubled = 2 * sum(set(nums))
    actual = sum(nums)
    return actual - doubled


print(single_number([7, 3, 9, 7, 3]))
