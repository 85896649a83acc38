import sys
sys.setrecursionlimit(10000)


class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = {i: [] for i in range(numCourses)}
        for course, pre in prerequisites:
            needs[course].append(pre)
        visiting = set()
        done = set()

        def possible(course):
            if course in visiting:
                return False
            if course in done:
                return True
            visiting.add(course)
            for pre in needs[course]:
                if not possible(pre):
                    return False
            done.add(course)
            return True

        for course in range(numCourses):
            if not possible(course):
                return False
        return True
