def witness(nums: list[int]) -> str:
    came_from = [0]
    for origin, length in enumerate(nums):
        came_from += [origin] * (origin + length + 1 - len(came_from))
    route = [len(nums) - 1]
    while route[-1]:
        route.append(came_from[route[-1]])
    return f"One shortest route visits these positions: {route[::-1]}"
