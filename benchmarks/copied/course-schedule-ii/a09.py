class Course:
    def __init__(self, id):
        self.id = id
        self.numPrereqs = 0
        self.unlocks = []

    def addDependent(self, other):
        self.unlocks.append(other)
        other.numPrereqs += 1

    def isAvailable(self):
        return self.numPrereqs == 0

    def getId(self):
        return self.id


class Solution:
    def findOrder(self, numCourses, prerequisites):
        courses = []
        for i in range(0, numCourses):
            courses.append(Course(i))
        for pair in prerequisites:
            courses[pair[1]].addDependent(courses[pair[0]])

        available = []
        for course in courses:
            if course.isAvailable():
                available.append(course)

        schedule = []
        while len(available) != 0:
            current = available.pop(0)
            schedule.append(current.getId())
            for dependent in current.unlocks:
                dependent.numPrereqs -= 1
                if dependent.isAvailable():
                    available.append(dependent)

        if len(schedule) == numCourses:
            return schedule
        else:
            return []
