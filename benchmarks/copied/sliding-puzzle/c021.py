from collections import deque

class Solution:
    MOVES = {
        0: [1, 3],
        1: [0, 2, 4],
        2: [1, 5],
        3: [0, 4],
        4: [3, 5, 1],
        5: [4, 2],
    }

    def slidingPuzzle(self, board: list[list[int]]) -> int:
        b = "".join([str(c) for row in board for c in row])
        q = deque([(b.index("0"), b, 0)])  # i, board, length
        visit = set([b])

        while q:
            i, b, length = q.popleft()

            if b == "123450":
                return length

            b_arr = list(b)
            for j in self.MOVES[i]:
                new_b = b_arr.copy()
                new_b[i], new_b[j] = b_arr[j], b_arr[i]
                b_str = "".join(new_b)
                if b_str not in visit:
                    q.append((j, b_str, length + 1))
                    visit.add(b_str)
        return -1
