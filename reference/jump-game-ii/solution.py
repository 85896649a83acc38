def jump(nums: list[int]) -> int:
    jumps = reach = furthest = 0
    for position in range(len(nums) - 1):
        furthest = max(furthest, position + nums[position])
        if position == reach:
            jumps += 1
            reach = furthest
    return jumps
