import sys
from collections import defaultdict


class Solution:
    def findOrder(self, numCourses, prerequisites):
        sys.setrecursionlimit(5000)
        self.graph = defaultdict(list)
        self.res = []
        # 0 = new, -1 = on the current path, 1 = done
        self.visited = [0 for x in range(numCourses)]
        for pair in prerequisites:
            self.graph[pair[0]].append(pair[1])

        for x in range(numCourses):
            if not self.dfs(x):
                return []
        return self.res

    def dfs(self, node):
        if self.visited[node] == -1:
            return False
        if self.visited[node] == 1:
            return True
        self.visited[node] = -1
        for x in self.graph[node]:
            if not self.dfs(x):
                return False
        self.visited[node] = 1
        self.res.append(node)
        return True
