def min_cost_connect_points(points: list[list[int]]) -> int:
    cables = sorted(
        (abs(x - a) + abs(y - b), i, j)
        for i, (x, y) in enumerate(points)
        for j, (a, b) in enumerate(points[:i])
    )
    parent = list(range(len(points)))

    def root(place: int) -> int:
        if parent[place] != place:
            parent[place] = root(parent[place])
        return parent[place]

    chosen: list[int] = []
    for cost, i, j in cables:
        first, second = root(i), root(j)
        if first != second:
            parent[first] = second
            chosen.append(cost)
    return sum(chosen[: len(points) - 1])
