from collections import deque


class Solution:
    def findOrder(self, numCourses, prerequisites):
        pres = [[] for _ in range(numCourses)]
        posts = [[] for _ in range(numCourses)]
        for u, v in prerequisites:
            pres[u].append(v)
            posts[v].append(u)

        satisfied = [0] * numCourses

        def is_ready(c):
            return satisfied[c] == len(pres[c])

        dq = deque(filter(is_ready, range(numCourses)))
        path = []
        remaining = numCourses
        while dq:
            c = dq.popleft()
            remaining -= 1
            path.append(c)
            for nxt in posts[c]:
                satisfied[nxt] += 1
                if is_ready(nxt):
                    dq.append(nxt)
        return [] if remaining else path
