from collections import deque


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        """
        @param numCourses number of vertices
        @param prerequisites list of edges
        @return a topological order, or an empty list
        """
        if numCourses <= 0 or prerequisites is None:
            return []
        graph = self.buildGraph(numCourses, prerequisites)
        inDegrees = self.countInDegrees(numCourses, prerequisites)
        order = self.bfs(graph, inDegrees)
        isValid = len(order) == numCourses
        return order if isValid else []

    def buildGraph(self, size, edges):
        graph = list()
        for i in range(size):
            graph.append(list())
        for edge in edges:
            graph[edge[1]].append(edge[0])
        return graph

    def countInDegrees(self, size, edges):
        counts = [0] * size
        for edge in edges:
            counts[edge[0]] += 1
        return counts

    def bfs(self, graph, inDegrees):
        order = list()
        queue = deque()
        for vertex in range(len(graph)):
            if inDegrees[vertex] == 0:
                queue.append(vertex)
        while queue:
            vertex = queue.popleft()
            order.append(vertex)
            for target in graph[vertex]:
                inDegrees[target] -= 1
                if inDegrees[target] == 0:
                    queue.append(target)
        return order
