def subsets(nums: list[int]) -> list[list[int]]:
    found: list[list[int]] = [[]]
    for value in nums:
        found += [[*subset, value] for subset in found]
    return found
