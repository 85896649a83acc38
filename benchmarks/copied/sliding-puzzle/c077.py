from collections import deque

class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        # 1. board -> string   2. bfs   3. swap 0 w/ neighbours
        def swap(s, i, j):
            if i > j:
                i, j = j, i
            return s[:i] + s[j] + s[i + 1:j] + s[i] + s[j + 1:]

        directions = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]
        target = "123450"
        start_state = "".join(str(num) for row in board for num in row)

        visited = set()
        queue = deque([start_state])
        visited.add(start_state)
        moves = 0

        while queue:
            level_size = len(queue)
            for _ in range(level_size):
                current_state = queue.popleft()
                if current_state == target:
                    return moves
                zero_pos = current_state.index("0")
                for new_pos in directions[zero_pos]:
                    next_state = swap(current_state, zero_pos, new_pos)
                    if next_state not in visited:
                        visited.add(next_state)
                        queue.append(next_state)
            moves += 1

        return -1
