from collections import deque


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        # 1. adjacency list and indegree array
        adjacency = []
        indegrees = []
        for i in range(numCourses):
            adjacency.append([])
            indegrees.append(0)
        for prerequisite in prerequisites:
            adjacency[prerequisite[1]].append(prerequisite[0])
            indegrees[prerequisite[0]] += 1

        # 2. sources
        queue = deque()
        for i in range(numCourses):
            if indegrees[i] == 0:
                queue.append(i)

        # 3. remove sources one at a time
        result = []
        remaining = numCourses
        while len(queue) != 0:
            course = queue.popleft()
            result.append(course)
            remaining -= 1
            neighbors = adjacency[course]
            for neighbor in neighbors:
                indegrees[neighbor] -= 1
                if indegrees[neighbor] == 0:
                    queue.append(neighbor)

        if remaining > 0:
            return []
        return result
