def permute(nums: list[int]) -> list[list[int]]:
    found: list[list[int]] = [[]]
    for placed, value in enumerate(nums):
        found = [[*each[:gap], value, *each[gap:]] for each in found for gap in range(placed + 1)]
    return found
