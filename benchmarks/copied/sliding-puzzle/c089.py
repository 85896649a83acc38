from collections import deque
from typing import List


class Solution:
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        if not board or not board[0]:
            return -1
        source = self.to_str(board)
        target = self.to_str([[1, 2, 3], [4, 5, 0]])
        queue = deque([source])
        distance = {source: 0}
        while queue:
            curt = queue.popleft()
            if curt == target:
                return distance[curt]
            for nxt in self.get_next(curt):
                if nxt in distance:
                    continue
                queue.append(nxt)
                distance[nxt] = distance[curt] + 1
        return -1

    @staticmethod
    def to_str(matrix):
        return "".join("".join(map(str, row)) for row in matrix)

    def get_next(self, state):
        states = []
        zero_index = state.find("0")
        x, y = zero_index // 3, zero_index % 3
        for delta_x, delta_y in ((0, 1), (1, 0), (-1, 0), (0, -1)):
            x_, y_ = x + delta_x, y + delta_y
            if 0 <= x_ < 2 and 0 <= y_ < 3:
                next_state = list(state)
                next_state[x * 3 + y] = next_state[x_ * 3 + y_]
                next_state[x_ * 3 + y_] = "0"
                states.append("".join(next_state))
        return states
