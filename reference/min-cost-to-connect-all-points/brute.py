from functools import cache


def min_cost_connect_points(points: list[list[int]]) -> int:
    def cable(i: int, j: int) -> int:
        return sum(abs(p - q) for p, q in zip(points[i], points[j], strict=True))

    @cache
    def best(places: frozenset[int]) -> int:
        """Every tree is a smaller tree and a leaf."""
        ways = (best(places - {i}) + cable(i, j) for i in places for j in places - {i})
        return min(ways, default=0)

    return best(frozenset(range(len(points))))
