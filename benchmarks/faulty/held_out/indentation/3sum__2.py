def three_sum(nums):
    nums = sorted(nums)
    found = set()
    for i in range(len(nums) - 2):
        first = nums[i]
        if i and first == nums[i - 1]:
            continue
        seen = set()
        for third in nums[i + 1:]:
            second = -first - third
            if second in seen:
                found.add((first, second, third))
                seen.add(third)
    return [list(t) for t in found]
