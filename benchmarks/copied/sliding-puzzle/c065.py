from collections import deque

class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        s = tuple(board[0] + board[1])
        t = (1, 2, 3, 4, 5, 0)
        if s == t:
            return 0
        qa, qb = deque([s]), deque([t])
        da, db = {s: 0}, {t: 0}
        while qa and qb:
            if len(qa) <= len(qb):
                r = self.extend(qa, da, db)
            else:
                r = self.extend(qb, db, da)
            if r != -1:
                return r
        return -1

    def extend(self, q, mine, theirs):
        for _ in range(len(q)):
            cur = q.popleft()
            x, y = divmod(cur.index(0), 3)
            for a, b in ((x ^ 1, y), (x, y + 1), (x, y - 1)):
                if b < 0 or b > 2:
                    continue
                ne = list(cur)
                ne[x * 3 + y], ne[a * 3 + b] = ne[a * 3 + b], 0
                ne = tuple(ne)
                if ne in theirs:
                    return mine[cur] + 1 + theirs[ne]
                if ne not in mine:
                    mine[ne] = mine[cur] + 1
                    q.append(ne)
        return -1
