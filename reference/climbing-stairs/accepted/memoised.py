from functools import cache


def climb_stairs(n: int) -> int:
    @cache
    def ways(stair: int) -> int:
        return 1 if stair < 2 else ways(stair - 1) + ways(stair - 2)

    return ways(n)
