def swim_in_water(grid: list[list[int]]) -> int:
    n = len(grid)
    pools: list[set[tuple[int, int]]] = []
    for height, y, x in sorted((grid[y][x], y, x) for y in range(n) for x in range(n)):
        touched = [pool for pool in pools if any(abs(y - a) + abs(x - b) == 1 for a, b in pool)]
        merged = {(y, x)}.union(*touched)
        if {(0, 0), (n - 1, n - 1)} <= merged:
            return height
        pools = [pool for pool in pools if pool not in touched] + [merged]
    raise AssertionError("The highest level covers everything.")
