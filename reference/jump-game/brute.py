def can_jump(nums: list[int]) -> bool:
    reached = {0}
    for origin in range(len(nums)):
        if origin in reached:
            for step in range(1, min(nums[origin] + 1, len(nums) - origin)):
                reached.add(origin + step)
    return len(nums) - 1 in reached
