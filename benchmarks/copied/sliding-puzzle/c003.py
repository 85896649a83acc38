from collections import deque
from typing import List


class Solution:
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        dirs = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]
        s = ""
        for row in board:
            for num in row:
                s += str(num)
        q = deque()
        q.append(s)
        seen = set()
        seen.add(s)
        res = 0
        while q:
            for _ in range(len(q)):
                cur = q.popleft()
                if cur == "123450":
                    return res
                idx = cur.find("0")
                for d in dirs[idx]:
                    nxt = self.swap(cur, idx, d)
                    if nxt in seen:
                        continue
                    seen.add(nxt)
                    q.append(nxt)
            res += 1
        return -1

    def swap(self, s, i, j):
        arr = list(s)
        arr[i], arr[j] = arr[j], arr[i]
        return "".join(arr)
