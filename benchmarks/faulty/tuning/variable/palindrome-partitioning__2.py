class Solution:
    def partition(self, s: str) -> list[list[str]]:
        res, part = [], []

        def is_pal(l, r):
            while l < r:
                if s[l] != s[r]:
                    return False
                l += 1
                r -= 1
            return True

        def dfs(i):
            if i >= len(s):
                res.append(part[:])
                return
            for j in range(i, len(s)):
                if is_pal(i, j):
                    part.append(s[i:j + 1])
                    dfs(i + 1)
                    part.pop()

        dfs(0)
        return res
