def two_sum(nums: list[int], target: int) -> list[int]:
    position_of: dict[int, int] = {}
    for position, value in enumerate(nums):
        if target - value in position_of:
            return [position_of[target - value], position]
        position_of[value] = position
    return []
