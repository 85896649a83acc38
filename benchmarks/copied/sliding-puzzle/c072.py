from collections import deque


class Solution:
    def __init__(self):
        self.goal = [1, 2, 3, 4, 5, 0]
        self.offsets = [-3, 3, -1, 1]

    def isLegal(self, src, dst):
        if dst < 0 or dst > 5:
            return False
        if src == 2 and dst == 3:
            return False
        if src == 3 and dst == 2:
            return False
        return True

    def hashCode(self, tiles):
        code = 0
        for tile in tiles:
            code = code * 10 + tile
        return code

    def slidingPuzzle(self, board):
        tiles = board[0] + board[1]
        boardQueue = deque([tiles])
        stepQueue = deque([0])
        hashes = {self.hashCode(tiles)}
        while boardQueue:
            tiles = boardQueue.popleft()
            steps = stepQueue.popleft()
            if tiles == self.goal:
                return steps
            src = tiles.index(0)
            for offset in self.offsets:
                dst = src + offset
                if self.isLegal(src, dst):
                    nextTiles = list(tiles)
                    nextTiles[src] = tiles[dst]
                    nextTiles[dst] = 0
                    code = self.hashCode(nextTiles)
                    if code not in hashes:
                        hashes.add(code)
                        boardQueue.append(nextTiles)
                        stepQueue.append(steps + 1)
        return -1
