from collections import Counter, defaultdict


class DetectSquares:
    def __init__(self) -> None:
        self.columns: defaultdict[int, Counter[int]] = defaultdict(Counter)

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        ways = 0
        for other_y, copies in self.columns[x].items():
            if other_y != y:
                side = other_y - y
                for other_x in (x - side, x + side):
                    far = self.columns[other_x]
                    ways += copies * far[y] * far[other_y]
        return ways
