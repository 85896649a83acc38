from functools import cache


def min_cost_climbing_stairs(cost: list[int]) -> int:
    @cache
    def cheapest_from(stair: int) -> int:
        if stair >= len(cost):
            return 0
        return cost[stair] + min(cheapest_from(stair + 1), cheapest_from(stair + 2))

    return min(cheapest_from(0), cheapest_from(1))
