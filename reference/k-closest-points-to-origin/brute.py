def k_closest(points: list[list[int]], k: int) -> list[list[int]]:
    chosen = []
    for _ in range(k):
        distances = [x**2 + y**2 for x, y in points]
        chosen.append(points.pop(distances.index(min(distances))))
    return chosen
