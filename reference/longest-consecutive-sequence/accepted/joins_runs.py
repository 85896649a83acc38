def longest_consecutive(nums: list[int]) -> int:
    # A length is kept up to date only at the two ends of its run.
    length_at: dict[int, int] = {}
    for value in nums:
        if value not in length_at:
            below, above = length_at.get(value - 1, 0), length_at.get(value + 1, 0)
            for each in (value - below, value, value + above):
                length_at[each] = below + 1 + above
    return max(length_at.values(), default=0)
