class Solution:
    def slidingPuzzle(self, board):
        nbrs = {0: (1, 3), 1: (0, 2, 4), 2: (1, 5), 3: (0, 4), 4: (1, 3, 5), 5: (2, 4)}
        s = "".join(str(v) for row in board for v in row)
        cur, used, cnt = [(s, s.index("0"))], set(), 0
        while cur:
            new = []
            for s, i in cur:
                if s == "123450":
                    return cnt
                used.add(s)
                for j in nbrs[i]:
                    arr = [c for c in s]
                    arr[i], arr[j] = arr[j], arr[i]
                    t = "".join(arr)
                    if t not in used:
                        new.append((t, j))
            cnt += 1
            cur = new
        return -1
