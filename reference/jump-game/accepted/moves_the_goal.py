def can_jump(nums: list[int]) -> bool:
    goal = len(nums) - 1
    for position in reversed(range(goal)):
        if position + nums[position] >= goal:
            goal = position
    return goal == 0
