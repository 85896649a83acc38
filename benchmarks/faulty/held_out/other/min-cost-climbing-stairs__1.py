def min_cost_climbing_stairs(cost):
    two_back = cost[0]
    one_back = cost[1]
    for c in cost[2:]:
        here = c + min(one_back, two_back)
        one_back = here
        two_back = one_back
    return min(one_back, two_back)


print(min_cost_climbing_stairs([3, 4, 9, 2, 8]))
