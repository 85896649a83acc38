def min_cost_connect_points(points: list[list[int]]) -> int:
    x, y = points[0]
    # For each place outside the network, its cheapest cable into it.
    cheapest = {(a, b): abs(a - x) + abs(b - y) for a, b in points}
    total = 0
    while cheapest:
        x, y = min(cheapest, key=cheapest.__getitem__)
        total += cheapest.pop((x, y))
        for (a, b), cost in cheapest.items():
            cheapest[a, b] = min(cost, abs(a - x) + abs(b - y))
    return total
