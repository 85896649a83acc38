import sys


class CycleException(Exception):
    pass


class Solution:
    def findOrder(self, numCourses, prerequisites):
        sys.setrecursionlimit(numCourses + 1000)
        self.prereqMap = {}
        for pair in prerequisites:
            self.prereqMap.setdefault(pair[0], []).append(pair[1])

        self.inProgress = set()
        self.completed = set()
        self.schedule = []
        try:
            for course in range(numCourses):
                self.takeCourse(course)
        except CycleException:
            return []
        return self.schedule

    def takeCourse(self, course):
        """Takes all prerequisites first, then the course itself."""
        if course in self.completed:
            return
        if course in self.inProgress:
            raise CycleException("cycle at " + str(course))
        self.inProgress.add(course)
        for required in self.prereqMap.get(course, []):
            self.takeCourse(required)
        self.inProgress.remove(course)
        self.completed.add(course)
        self.schedule.append(course)
