from random import Random

from .cases import ending_at


def up_to_a_wall(rng: Random, size: int) -> dict[str, object]:
    return {"nums": [*ending_at(rng, size - 2, 0), 0, 1]}


def witness(nums: list[int]) -> str:
    route = [len(nums) - 1]
    for position in reversed(range(len(nums) - 1)):
        if position + nums[position] >= route[-1]:
            route.append(position)
    if route[-1] == 0:
        return f"One route visits these positions: {route[::-1]}"
    wall = position = 0
    while position <= wall:
        wall, position = max(wall, position + nums[position]), position + 1
    return f"No jump gets past position {wall}."
