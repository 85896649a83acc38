def longest_consecutive(nums: list[int]) -> int:
    longest = length = 0
    previous = None
    for value in sorted(set(nums)):
        length = length + 1 if value - 1 == previous else 1
        longest = max(longest, length)
        previous = value
    return longest
