"""Unbounded search that remembers each square as a string such as `3,-4`."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        seen = {"0,0"}
        queue = deque([(0, 0, 0)])
        while True:
            column, row, jumps = queue.popleft()
            if column == x and row == y:
                return jumps
            for dx, dy in JUMPS:
                key = f"{column + dx},{row + dy}"
                if key not in seen:
                    seen.add(key)
                    queue.append((column + dx, row + dy, jumps + 1))
