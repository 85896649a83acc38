def climb_stairs(n: int) -> int:
    ways = [1] * (n + 1)
    for stair in range(2, n + 1):
        ways[stair] = ways[stair - 1] + ways[stair - 2]
    return ways[n]
