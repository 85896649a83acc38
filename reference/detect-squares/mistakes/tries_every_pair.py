from collections import Counter


class DetectSquares:
    def __init__(self):
        self.points, self.copies = [], Counter()

    def add(self, point):
        self.points.append(point)
        self.copies[tuple(point)] += 1

    def count(self, point):
        x, y = point
        ways = 0
        for x1, y1 in self.points:
            for x2, y2 in self.points:
                if x1 == x and y2 == y and abs(y1 - y) == abs(x2 - x) != 0:
                    ways += self.copies[x2, y1]
        return ways
