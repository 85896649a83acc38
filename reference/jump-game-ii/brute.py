def jump(nums: list[int]) -> int:
    places, turns = {0}, 0
    while len(nums) - 1 not in places:
        places = {to for at in places for to in range(at, min(at + nums[at] + 1, len(nums)))}
        turns += 1
    return turns
