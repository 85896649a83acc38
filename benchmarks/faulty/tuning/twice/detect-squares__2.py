class DetectSquares:
    def __init__(self) -> None:
        self.columns = {}

    def add(self, point: list[int]) -> None:
        x, y = point
        column = self.columns.setdefault(x, {})
        column[y] = column.get(y, 0) + 1

    def _at(self, x: int, y: int) -> int:
        return self.columns.get(x, {}).get(y, 0)

    def count(self, point: list[int]) -> int:
        x, y = point
        total = 0
        for other_y, n in self.columns.get(x, {}).items():
            side = abs(other_y - y)
            if side == 0:
                continue
            total += self._at(x + side, y) * self._at(x + side, other_y)
            total += self._at(x - side, y) * self._at(x - side, other_y)
        return total
