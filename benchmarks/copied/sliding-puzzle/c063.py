from queue import PriorityQueue


class State:
    def __init__(self, tiles, g):
        self.tiles = tiles
        self.g = g
        # misplaced tiles heuristic
        self.h = len([i for i in range(5) if tiles[i] != i + 1])

    def __lt__(self, other):
        return self.g + self.h < other.g + other.h


class Solution:
    def slidingPuzzle(self, board):
        validMoves = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]
        openSet = PriorityQueue()
        openSet.put(State(board[0] + board[1], 0))
        closedSet = set()

        while openSet.qsize() > 0:
            best = openSet.get()
            if best.h == 0:
                return best.g
            closedSet.add(tuple(best.tiles))
            blankAt = best.tiles.index(0)
            for moveTo in validMoves[blankAt]:
                clone = list(best.tiles)
                clone[blankAt] = clone[moveTo]
                clone[moveTo] = 0
                if tuple(clone) not in closedSet:
                    openSet.put(State(clone, best.g + 1))
        return -1
