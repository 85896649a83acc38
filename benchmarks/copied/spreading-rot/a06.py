class Point:
    def __init__(self, x, y):
        self.x = x
        self.y = y


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        if grid is None or len(grid) == 0:
            return 0
        freshCount = 0
        rottenList = []
        for x in range(0, len(grid)):
            for y in range(0, len(grid[x])):
                if grid[x][y] == 1:
                    freshCount += 1
                if grid[x][y] == 2:
                    rottenList.append(Point(x, y))

        minutesPassed = 0
        while freshCount > 0:
            if len(rottenList) == 0:
                return -1
            nextList = []
            for p in rottenList:
                neighbors = [Point(p.x + 1, p.y), Point(p.x - 1, p.y),
                             Point(p.x, p.y + 1), Point(p.x, p.y - 1)]
                for n in neighbors:
                    if n.x >= 0 and n.y >= 0 and n.x < len(grid) and n.y < len(grid[0]):
                        if grid[n.x][n.y] == 1:
                            grid[n.x][n.y] = 2
                            nextList.append(n)
            freshCount -= len(nextList)
            rottenList = nextList
            minutesPassed += 1
        return minutesPassed
