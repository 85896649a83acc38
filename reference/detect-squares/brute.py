from itertools import combinations


class DetectSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []

    def add(self, point: list[int]) -> None:
        self.points.append(point)

    def count(self, point: list[int]) -> int:
        ways = 0
        for three in combinations(self.points, 3):
            (x, y), *others = sorted([point, *three])
            side = others[0][1] - y
            ways += side > 0 and others == [[x, y + side], [x + side, y], [x + side, y + side]]
        return ways
