from collections import deque
from typing import List

class Solution:
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        ROWS, COLS = len(board), len(board[0])

        def encode(b):
            return ",".join(str(b[r][c]) for r in range(ROWS) for c in range(COLS))

        def decode(s):
            vals = [int(v) for v in s.split(",")]
            return [vals[:COLS], vals[COLS:]]

        q = deque([encode(board)])
        visit = {encode(board)}
        moves = 0
        while q:
            for _ in range(len(q)):
                s = q.popleft()
                if s == "1,2,3,4,5,0":
                    return moves
                b = decode(s)
                for r in range(ROWS):
                    for c in range(COLS):
                        if b[r][c] != 0:
                            continue
                        for dr, dc in [[1, 0], [-1, 0], [0, 1], [0, -1]]:
                            row, col = r + dr, c + dc
                            if min(row, col) < 0 or row == ROWS or col == COLS:
                                continue
                            b[r][c], b[row][col] = b[row][col], b[r][c]
                            e = encode(b)
                            b[r][c], b[row][col] = b[row][col], b[r][c]
                            if e not in visit:
                                visit.add(e)
                                q.append(e)
            moves += 1
        return -1
