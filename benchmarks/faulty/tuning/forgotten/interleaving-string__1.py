class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        dead = set()

        def dfs(i, j):
            if i == len(s1) and j == len(s2):
                return True
            if (i, j) in dead:
                return False
            if i < len(s1) and s1[i] == s3[i + j] and dfs(i + 1, j):
                return True
            if j < len(s2) and s2[j] == s3[i + j] and dfs(i, j + 1):
                return True
            dead.add((i, j))
            return False

        return dfs(0, 0)
