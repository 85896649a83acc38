import sys

sys.setrecursionlimit(3000)

class Solution:
    def stamp(self, node):
        self.start[node] = self.time
        self.time = self.time + 1
        for nxt in self.graph[node]:
            if self.start[nxt] is not None:
                continue
            self.stamp(nxt)
        self.end[node] = self.time
        self.time = self.time + 1

    def findOrder(self, numCourses, prerequisites):
        self.time = 0
        self.end = [None] * numCourses
        self.start = [None] * numCourses
        self.graph = [[] for _ in range(numCourses)]
        for course, req in prerequisites:
            self.graph[req].append(course)

        for node in range(numCourses):
            if self.start[node] is None:
                self.stamp(node)

        # look for cycles
        for node, targets in enumerate(self.graph):
            if any(self.end[nxt] > self.end[node] for nxt in targets):
                return []

        courses = list(range(numCourses))
        courses.sort(key=lambda c: self.end[c], reverse=True)
        return courses
