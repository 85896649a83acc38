import collections


class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        def get(status):
            s = list(status)
            x = s.index("0")
            for y in g[x]:
                s[x], s[y] = s[y], s[x]
                yield "".join(s)
                s[x], s[y] = s[y], s[x]  # undo

        g = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]
        initial = "".join(map(str, board[0] + board[1]))
        if initial == "123450":
            return 0
        que = collections.deque([initial])
        seen = {initial}
        ans = 0
        while que:
            ans += 1
            for _ in range(len(que)):
                for t in get(que.popleft()):
                    if t == "123450":
                        return ans
                    if t not in seen:
                        seen.add(t)
                        que.append(t)
        return -1
