def single_number(nums: list[int]) -> int:
    ordered = sorted(nums)
    for at in range(0, len(ordered) - 1, 2):
        if ordered[at] != ordered[at + 1]:
            return ordered[at]
    return ordered[-1]
