def subsets(nums: list[int]) -> list[list[int]]:
    return [
        [value for bit, value in enumerate(nums) if mask >> bit & 1]
        for mask in range(1 << len(nums))
    ]
