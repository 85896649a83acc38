def three_sum(nums: list[int]) -> list[list[int]]:
    found: set[tuple[int, ...]] = set()
    tried: set[int] = set()
    for position, first in enumerate(nums):
        if first in tried:
            continue
        tried.add(first)
        seen: set[int] = set()
        for second in nums[position + 1 :]:
            if -first - second in seen:
                found.add(tuple(sorted((first, second, -first - second))))
            seen.add(second)
    return [list(triple) for triple in found]
