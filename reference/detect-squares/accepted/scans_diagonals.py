from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        self.points.append(point)
        self.copies[point[0], point[1]] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        ways = 0
        for other_x, other_y in self.points:
            if abs(other_x - x) == abs(other_y - y) != 0:
                ways += self.copies[x, other_y] * self.copies[other_x, y]
        return ways
