from collections import deque

class Solution:

    def orangesRotting(self, grid):
        longest = 0
        todo = deque()
        moves = [[0, 1], [1, 0], [0, -1], [-1, 0]]
        for y in range(len(grid)):
            for x in range(len(grid[0])):
                if grid[y][x] == 2: todo.append([y, x, 0])  # starting points
        while len(todo) != 0:
            item = todo.popleft()
            longest = max(longest, item[2])

            for mv in moves:
                y2 = item[0] + mv[0]
                x2 = item[1] + mv[1]

                if self.inside(grid, y2, x2) and grid[y2][x2] == 1:
                    grid[y2][x2] = 2  # goes bad
                    todo.append([y2, x2, item[2] + 1])
        for y in range(len(grid)):
            for x in range(len(grid[0])):
                if grid[y][x] == 1: return -1

        return longest

    # True when the square exists
    def inside(self, crate, y, x):
        if y < 0 or y >= len(crate): return False
        if x < 0 or x >= len(crate[0]): return False
        return True
