from collections import deque


class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        start = tuple(board[i][j] for i in range(2) for j in range(3))
        end = (1, 2, 3, 4, 5, 0)
        queue = deque([(start, 0)])
        seen = {start}

        def push(state, a, b, cost):
            arr = list(state)
            arr[a], arr[b] = arr[b], arr[a]
            new = tuple(arr)
            if new not in seen:
                seen.add(new)
                queue.append((new, cost))

        while queue:
            state, cost = queue.popleft()
            if state == end:
                return cost
            z = state.index(0)
            if z > 2:  # up
                push(state, z, z - 3, cost + 1)
            if z < 3:  # down
                push(state, z, z + 3, cost + 1)
            if z % 3 > 0:  # left
                push(state, z, z - 1, cost + 1)
            if z % 3 < 2:  # right
                push(state, z, z + 1, cost + 1)
        return -1
