from collections import deque

class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        indeg = [0] * numCourses
        adj = [[] for i in range(numCourses)]
        for src, dst in prerequisites:
            indeg[dst] += 1
            adj[src].append(dst)

        q = deque()
        for n in range(numCourses):
            if indeg[n] == 0:
                q.append(n)

        finish, res = 0, []
        while q:
            n = q.popleft()
            res.append(n)
            finish += 1
            for nei in adj[n]:
                indeg[nei] -= 1
                if indeg[nei] == 0:
                    q.append(nei)

        if finish != numCourses:
            return []
        return res[::-1]
