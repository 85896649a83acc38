from collections import Counter


class DetectSquares:
    def __init__(self):
        self.points = Counter()

    def add(self, point):
        self.points[tuple(point)] += 1

    def count(self, point):
        px, py = point
        squares = 0
        for (x, y), copies in self.points.items():
            # look for the opposite corner
            if abs(x - px) != abs(y - py):
                continue
            squares += copies * self.points[(x, py)] * self.points[(px, y)]
        return squares
