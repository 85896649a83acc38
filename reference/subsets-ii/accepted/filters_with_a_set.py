def subsets_with_dup(nums: list[int]) -> list[list[int]]:
    found: set[tuple[int, ...]] = {()}
    for value in sorted(nums):
        found |= {(*subset, value) for subset in found}
    return [list(subset) for subset in found]
