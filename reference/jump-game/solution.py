def can_jump(nums: list[int]) -> bool:
    furthest = 0
    for position, length in enumerate(nums):
        if position > furthest:
            return False
        furthest = max(furthest, position + length)
    return True
