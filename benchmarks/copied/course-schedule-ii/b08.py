import collections


class Solution(object):
    def findOrder(self, numCourses, prerequisites):
        """
        :type numCourses: int
        :type prerequisites: List[List[int]]
        :rtype: List[int]
        """
        parents = collections.defaultdict(set)
        children = collections.defaultdict(set)
        for i, j in prerequisites:
            parents[i].add(j)
            children[j].add(i)
        stack = [i for i in range(numCourses) if not parents[i]]
        res = []
        while stack:
            cur = stack.pop()
            res.append(cur)
            for child in children[cur]:
                parents[child].remove(cur)
                if not parents[child]:
                    stack.append(child)
            del parents[cur]
        return [] if parents else res
