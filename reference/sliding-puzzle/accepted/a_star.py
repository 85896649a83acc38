"""A* search, guided by how far the tiles are from their homes."""

from heapq import heappop, heappush


class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        def apart(first: int, second: int) -> int:
            return abs(first // 3 - second // 3) + abs(first % 3 - second % 3)

        def at_least(cells: tuple[int, ...]) -> int:
            return sum(apart(place, tile - 1) for place, tile in enumerate(cells) if tile)

        start = tuple(board[0] + board[1])
        heap = [(at_least(start), 0, start)]
        closed = set()
        while heap:
            estimate, moves, cells = heappop(heap)
            if estimate == moves:
                return moves
            closed.add(cells)
            gap = cells.index(0)
            for place in range(6):
                if apart(place, gap) == 1:
                    slid = list(cells)
                    slid[gap], slid[place] = slid[place], 0
                    if (moved := tuple(slid)) not in closed:
                        heappush(heap, (moves + 1 + at_least(moved), moves + 1, moved))
        return -1
