import sys

class Solution:
    NOT_VISITED = 0
    VISITING = 1
    VISITED = 2

    def findOrder(self, numCourses, prerequisites):
        sys.setrecursionlimit(4000)
        graph = [[] for x in range(numCourses)]
        for i in range(len(prerequisites)):
            course, dependency = prerequisites[i]
            graph[course].append(dependency)
        status = [self.NOT_VISITED for x in range(numCourses)]
        ordering = []
        for i in range(numCourses):
            foundCycle = self.helper(graph, status, ordering, i)
            if foundCycle:
                return []
        return ordering

    def helper(self, graph, status, ordering, current):
        if status[current] == self.VISITING:
            return True
        elif status[current] == self.VISITED:
            return False
        else:
            status[current] = self.VISITING
            for dependency in graph[current]:
                if self.helper(graph, status, ordering, dependency):
                    return True
            status[current] = self.VISITED
            ordering.append(current)
            return False
