def product_except_self(nums: list[int]) -> list[int]:
    before, after = [1] * len(nums), [1] * len(nums)
    for at in range(1, len(nums)):
        before[at] = before[at - 1] * nums[at - 1]
    for at in range(len(nums) - 2, -1, -1):
        after[at] = after[at + 1] * nums[at + 1]
    return [left * right for left, right in zip(before, after, strict=True)]
