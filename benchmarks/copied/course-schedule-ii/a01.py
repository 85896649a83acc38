class Solution:
    def findOrder(self, numCourses, prerequisites):
        self.adj = [[] for i in range(numCourses)]
        self.visited = [False] * numCourses
        self.onStack = [False] * numCourses
        self.result = []
        self.hasCycle = False

        for edge in prerequisites:
            self.adj[edge[1]].append(edge[0])

        for v in range(numCourses):
            if not self.visited[v]:
                self.dfs(v)

        if self.hasCycle:
            return []
        self.result.reverse()
        return self.result

    def dfs(self, v):
        self.visited[v] = True
        self.onStack[v] = True
        for w in self.adj[v]:
            if self.hasCycle:
                return
            elif not self.visited[w]:
                self.dfs(w)
            elif self.onStack[w]:
                self.hasCycle = True
        self.onStack[v] = False
        self.result.append(v)
