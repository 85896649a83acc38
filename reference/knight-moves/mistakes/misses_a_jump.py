"""Lists one jump twice and leaves another out."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, 1), (-2, 1), (-1, 2)]


class Solution:
    def minKnightMoves(self, x, y):
        seen = {(0, 0)}
        queue = deque([(0, 0, 0)])
        while queue:
            column, row, jumps = queue.popleft()
            if (column, row) == (x, y):
                return jumps
            for dx, dy in JUMPS:
                a, b = column + dx, row + dy
                if (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, jumps + 1))
        return -1
