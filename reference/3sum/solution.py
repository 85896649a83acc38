def three_sum(nums: list[int]) -> list[list[int]]:
    nums = sorted(nums)
    triples = []
    for first, value in enumerate(nums):
        if first > 0 and value == nums[first - 1]:
            continue
        low, high = first + 1, len(nums) - 1
        while low < high:
            total = value + nums[low] + nums[high]
            if total < 0:
                low += 1
            elif total > 0:
                high -= 1
            else:
                middle = nums[low]
                triples.append([value, middle, nums[high]])
                while low < high and nums[low] == middle:
                    low += 1
    return triples
