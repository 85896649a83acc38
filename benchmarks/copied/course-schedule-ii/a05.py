from collections import deque


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        adjList = {}
        inDegree = [0] * numCourses
        topologicalOrder = [0] * numCourses

        for i in range(len(prerequisites)):
            dest = prerequisites[i][0]
            src = prerequisites[i][1]
            if src not in adjList:
                adjList[src] = []
            adjList[src].append(dest)
            inDegree[dest] += 1

        q = deque()
        for i in range(numCourses):
            if inDegree[i] == 0:
                q.append(i)

        index = 0
        while len(q) > 0:
            node = q.popleft()
            topologicalOrder[index] = node
            index += 1
            if node in adjList:
                for neighbor in adjList[node]:
                    inDegree[neighbor] -= 1
                    if inDegree[neighbor] == 0:
                        q.append(neighbor)

        if index == numCourses:
            return topologicalOrder
        return []
