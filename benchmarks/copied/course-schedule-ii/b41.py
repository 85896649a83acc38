import sys

sys.setrecursionlimit(1 << 15)


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        g = [[] for _ in range(numCourses)]
        need = [0] * numCourses
        for x, y in prerequisites:
            need[x] += 1
            g[y].append(x)
        ans = []

        def go(y):
            ans.append(y)
            for x in g[y]:
                need[x] -= 1
                if need[x] == 0:
                    go(x)

        for y in [i for i, k in enumerate(need) if k == 0]:
            go(y)
        return ans if len(ans) == numCourses else []
