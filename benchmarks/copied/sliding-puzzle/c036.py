import heapq

HOME = {1: (0, 0), 2: (0, 1), 3: (0, 2), 4: (1, 0), 5: (1, 1)}


class Solution:
    def heuristic(self, grid):
        h = 0
        for r in range(2):
            for c in range(3):
                if grid[r][c]:
                    gr, gc = HOME[grid[r][c]]
                    h += abs(gr - r) + abs(gc - c)
        return h

    def expand(self, grid):
        r, c = next((r, c) for r in range(2) for c in range(3) if grid[r][c] == 0)
        children = []
        for r2, c2 in [(1 - r, c), (r, c - 1), (r, c + 1)]:
            if 0 <= c2 < 3:
                rows = [list(grid[0]), list(grid[1])]
                rows[r][c], rows[r2][c2] = rows[r2][c2], 0
                children.append((tuple(rows[0]), tuple(rows[1])))
        return children

    def slidingPuzzle(self, board):
        first = (tuple(board[0]), tuple(board[1]))
        open_list = [(self.heuristic(first), 0, first)]
        closed_set = set()
        while open_list:
            _, cost, grid = heapq.heappop(open_list)
            if grid == ((1, 2, 3), (4, 5, 0)):
                return cost
            if grid in closed_set:
                continue
            closed_set.add(grid)
            for child in self.expand(grid):
                heapq.heappush(open_list, (cost + 1 + self.heuristic(child), cost + 1, child))
        return -1
