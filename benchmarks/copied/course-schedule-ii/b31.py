from collections import deque

class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        adj = [[] for _ in range(numCourses)]
        for it in prerequisites:
            adj[it[1]].append(it[0])
        topo = self.topoSort(numCourses, adj)
        if len(topo) == numCourses:
            return topo
        return []

    def topoSort(self, V, adj):
        inDegree = [0] * V
        for i in range(V):
            for it in adj[i]:
                inDegree[it] += 1

        q = deque()
        for i in range(V):
            if inDegree[i] == 0:
                q.append(i)

        topo = []
        while q:
            node = q.popleft()
            topo.append(node)
            # node is placed, so take its edges away
            for it in adj[node]:
                inDegree[it] -= 1
                if inDegree[it] == 0:
                    q.append(it)
        return topo
