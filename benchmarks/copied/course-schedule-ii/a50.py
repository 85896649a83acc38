from collections import deque

COURSE = 0
PREREQ = 1

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    if num_courses == 1:
        return [0]

    adjacencyList = [list() for index in range(num_courses)]
    totalNeeded = [0] * num_courses
    totalDone = [0] * num_courses

    for entry in prerequisites:
        adjacencyList[entry[PREREQ]].append(entry[COURSE])
        totalNeeded[entry[COURSE]] += 1

    courseQueue = deque()
    for index in range(len(totalNeeded)):
        if totalNeeded[index] == 0:
            courseQueue.append(index)

    solution = []
    while len(courseQueue) > 0:
        size = len(courseQueue)
        for count in range(size):
            front = courseQueue.popleft()
            solution.append(front)
            for adjacent in adjacencyList[front]:
                totalDone[adjacent] += 1
                if totalDone[adjacent] == totalNeeded[adjacent]:
                    courseQueue.append(adjacent)

    if totalDone != totalNeeded:
        return []
    return solution
