from collections import deque
from dataclasses import dataclass


@dataclass
class Orange:
    row: int
    col: int
    time: int


class Solution:
    OFFSETS = [(-1, 0), (0, -1), (0, 1), (1, 0)]

    def orangesRotting(self, grid: list[list[int]]) -> int:
        if not grid or not grid[0]:
            raise ValueError("grid must not be empty")

        work: deque[Orange] = deque()
        for i, row in enumerate(grid):
            for j, value in enumerate(row):
                if value == 2:
                    work.append(Orange(i, j, 0))

        latest: int = 0
        while work:
            o = work.popleft()
            latest = max(latest, o.time)
            for di, dj in self.OFFSETS:
                candidate = Orange(o.row + di, o.col + dj, o.time + 1)
                if self._is_fresh(grid, candidate):
                    grid[candidate.row][candidate.col] = 2
                    work.append(candidate)

        all_rotten = all(value != 1 for row in grid for value in row)
        return latest if all_rotten else -1

    @staticmethod
    def _is_fresh(grid: list[list[int]], o: Orange) -> bool:
        return 0 <= o.row < len(grid) and 0 <= o.col < len(grid[0]) and grid[o.row][o.col] == 1
