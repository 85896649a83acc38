def longest_consecutive(nums: list[int]) -> int:
    for length in range(len(nums), 0, -1):
        if any(all(first + step in nums for step in range(length)) for first in nums):
            return length
    return 0
