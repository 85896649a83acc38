def min_cost_climbing_stairs(cost):
    stair, total = -1, 0
    while stair + 2 < len(cost):
        stair += 1 if cost[stair + 1] < cost[stair + 2] else 2
        total += cost[stair]
    return total
