from random import randint


def k_closest(points: list[list[int]], k: int) -> list[list[int]]:
    def distance(at: int) -> int:
        return points[at][0] ** 2 + points[at][1] ** 2

    low, high = 0, len(points) - 1
    while low < high:
        pivot, split = randint(low, high), low
        points[pivot], points[high] = points[high], points[pivot]
        for at in range(low, high + 1):
            if distance(at) <= distance(high):
                points[at], points[split] = points[split], points[at]
                split += 1
        low, high = (split, high) if split <= k else (low, split - 2)
    return points[:k]
