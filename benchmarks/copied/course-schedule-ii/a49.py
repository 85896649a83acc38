import sys
sys.setrecursionlimit(3000)

class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        after = [[] for _ in range(numCourses)]
        locks = [0] * numCourses
        for req in prerequisites:
            after[req[1]].append(req[0])
            locks[req[0]] += 1

        res = []

        # take a course, then anything it just unlocked
        def take(c):
            res.append(c)
            locks[c] = -1
            for d in after[c]:
                locks[d] -= 1
                if locks[d] == 0:
                    take(d)

        for c in range(numCourses):
            if locks[c] == 0:
                take(c)

        if len(res) == numCourses:
            return res
        return []
