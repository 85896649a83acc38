"""Unbounded search that marks a square as it leaves the queue, and skips the repeats."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        seen: set[tuple[int, int]] = set()
        queue = deque([((0, 0), 0)])
        while True:
            square, jumps = queue.popleft()
            if square in seen:
                continue
            if square == (x, y):
                return jumps
            seen.add(square)
            column, row = square
            for dx, dy in JUMPS:
                landing = (column + dx, row + dy)
                if landing not in seen:
                    queue.append((landing, jumps + 1))
