from math import sqrt


def k_closest(points: list[list[int]], k: int) -> list[list[int]]:
    return sorted(points, key=lambda point: sqrt(point[0] ** 2 + point[1] ** 2))[:k]
