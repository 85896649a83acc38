"""Looks for the target only after a jump, so it leaves the origin and comes back."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


class Solution:
    def minKnightMoves(self, x, y):
        seen = {(0, 0)}
        queue = deque([(0, 0, 0)])
        while queue:
            column, row, jumps = queue.popleft()
            for dx, dy in JUMPS:
                a, b = column + dx, row + dy
                if (a, b) == (x, y):
                    return jumps + 1
                if (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, jumps + 1))
        return -1
