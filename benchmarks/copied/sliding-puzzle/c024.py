from collections import deque

class Solution(object):
    def slidingPuzzle(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        target = "123450"
        begin = "".join(str(n) for n in board[0] + board[1])
        table = [[1, 3], [0, 4, 2], [1, 5], [0, 4], [3, 1, 5], [4, 2]]
        queue = deque([begin])
        visited = set([begin])
        step = 0
        while queue:
            size = len(queue)
            for i in range(size):
                word = queue.popleft()
                if word == target:
                    return step
                index = 0
                while word[index] != "0":
                    index += 1
                for adj in table[index]:
                    temp = list(word)
                    temp[index] = temp[adj]
                    temp[adj] = "0"
                    new_word = "".join(temp)
                    if new_word not in visited:
                        queue.append(new_word)
                        visited.add(new_word)
            step += 1
        return -1
