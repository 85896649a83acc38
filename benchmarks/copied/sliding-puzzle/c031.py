from collections import deque

class Solution:

    def boardToString(self, board) -> str:
        sb = []
        for i in range(0, 2):
            for j in range(0, 3):
                sb.append(str(board[i][j]))
        return "".join(sb)

    def swapChars(self, text: str, first: int, second: int) -> str:
        charArray = list(text)
        tmp = charArray[first]
        charArray[first] = charArray[second]
        charArray[second] = tmp
        return "".join(charArray)

    def getNeighbors(self, text: str) -> list:
        neighborList = list()
        zeroPos = text.index("0")
        if (zeroPos - 3 >= 0):
            neighborList.append(self.swapChars(text, zeroPos, zeroPos - 3))
        if (zeroPos + 3 < 6):
            neighborList.append(self.swapChars(text, zeroPos, zeroPos + 3))
        if (zeroPos != 0 and zeroPos != 3):
            neighborList.append(self.swapChars(text, zeroPos, zeroPos - 1))
        if (zeroPos != 2 and zeroPos != 5):
            neighborList.append(self.swapChars(text, zeroPos, zeroPos + 1))
        return neighborList

    def slidingPuzzle(self, board) -> int:
        startString = self.boardToString(board)
        distanceMap = dict()
        distanceMap[startString] = 0
        queue = deque()
        queue.append(startString)
        while (len(queue) > 0):
            head = queue.popleft()
            if (head == "123450"):
                return distanceMap.get(head)
            for neighbor in self.getNeighbors(head):
                if (neighbor not in distanceMap):
                    distanceMap[neighbor] = distanceMap.get(head) + 1
                    queue.append(neighbor)
        return -1
