from collections import deque


class Node:
    def __init__(self, tiles, depth):
        self.tiles = tiles
        self.depth = depth

    def getKey(self):
        return str(self.tiles)

    def isSolved(self):
        return self.tiles == [1, 2, 3, 4, 5, 0]


class Solution:
    def slidingPuzzle(self, board):
        flatBoard = []
        for i in range(len(board)):
            for j in range(len(board[i])):
                flatBoard.append(board[i][j])
        nodeQueue = deque()
        visitedSet = set()
        nodeQueue.append(Node(flatBoard, 0))
        while len(nodeQueue) != 0:
            currentNode = nodeQueue.popleft()
            if currentNode.isSolved():
                return currentNode.depth
            if currentNode.getKey() not in visitedSet:
                visitedSet.add(currentNode.getKey())
                emptyIndex = currentNode.tiles.index(0)
                if emptyIndex % 3 != 0:
                    nodeQueue.append(self.makeChild(currentNode, emptyIndex, emptyIndex - 1))
                if emptyIndex % 3 != 2:
                    nodeQueue.append(self.makeChild(currentNode, emptyIndex, emptyIndex + 1))
                nodeQueue.append(self.makeChild(currentNode, emptyIndex, (emptyIndex + 3) % 6))
        return -1

    def makeChild(self, parent, a, b):
        newTiles = parent.tiles.copy()
        temp = newTiles[a]
        newTiles[a] = newTiles[b]
        newTiles[b] = temp
        return Node(newTiles, parent.depth + 1)
