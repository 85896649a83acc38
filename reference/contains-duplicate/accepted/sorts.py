def contains_duplicate(nums: list[int]) -> bool:
    ordered = sorted(nums)
    return any(ordered[at - 1] == ordered[at] for at in range(1, len(ordered)))
