def min_cost_connect_points(points: list[list[int]]) -> int:
    n = len(points)
    link = [float("inf")] * n
    link[0] = 0
    outside = set(range(n))
    total = 0
    while outside:
        u = min(outside, key=lambda i: link[i])
        outside.remove(u)
        total += link[u]
        x1, y1 = points[u]
        for v in outside:
            x2, y2 = points[v]
            d = abs(x1 - x2) + abs(y1 - y2)
            if d < link[u]:
                link[v] = d
    return total


print(min_cost_connect_points([[1, 4], [-2, 1], [5, 1], [1, 1]]))  # 10
