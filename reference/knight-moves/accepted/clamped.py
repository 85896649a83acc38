"""Breadth-first search on a grid that reaches two squares past the origin and the target."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
MARGIN = 2


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        width, height = abs(x) + 2 * MARGIN + 1, abs(y) + 2 * MARGIN + 1
        jumps = [[-1] * height for _ in range(width)]
        jumps[MARGIN][MARGIN] = 0
        queue = deque([(MARGIN, MARGIN)])
        while queue:
            column, row = queue.popleft()
            for dx, dy in JUMPS:
                a, b = column + dx, row + dy
                if 0 <= a < width and 0 <= b < height and jumps[a][b] == -1:
                    jumps[a][b] = jumps[column][row] + 1
                    queue.append((a, b))
        return jumps[abs(x) + MARGIN][abs(y) + MARGIN]
