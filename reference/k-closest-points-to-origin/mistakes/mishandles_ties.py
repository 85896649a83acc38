def k_closest(points, k):
    point_at = {x * x + y * y: [x, y] for x, y in points}
    return [point_at[distance] for distance in sorted(point_at)[:k]]
