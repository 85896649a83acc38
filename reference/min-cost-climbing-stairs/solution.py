def min_cost_climbing_stairs(cost: list[int]) -> int:
    below = here = 0
    for price in cost:
        below, here = here, price + min(below, here)
    return min(below, here)
