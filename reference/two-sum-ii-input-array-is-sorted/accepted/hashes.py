def two_sum(numbers: list[int], target: int) -> list[int]:
    position_of: dict[int, int] = {}
    for position, value in enumerate(numbers, 1):
        if target - value in position_of:
            return [position_of[target - value], position]
        position_of[value] = position
    return []
