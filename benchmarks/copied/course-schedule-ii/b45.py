from collections import deque


def find_order(num_courses, prerequisites):
    adjList = {}
    inDegrees = []
    visited = set()
    finalOrder = []
    myQueue = deque([])

    # set everything up
    for i in range(num_courses):
        adjList[i] = []
        inDegrees.append(0)

    # add the edges
    for i in range(len(prerequisites)):
        course = prerequisites[i][0]
        preReq = prerequisites[i][1]
        adjList[preReq].append(course)
        inDegrees[course] += 1

    # starting points
    for i in range(len(inDegrees)):
        if (inDegrees[i] == 0):
            myQueue.append(i)
            visited.add(i)

    if (len(myQueue) == 0):
        return []

    while (len(myQueue) > 0):
        currCourse = myQueue.popleft()
        finalOrder.append(currCourse)
        neighbors = adjList[currCourse]
        for neighbor in neighbors:
            inDegrees[neighbor] -= 1
            if (inDegrees[neighbor] == 0 and neighbor not in visited):
                visited.add(neighbor)
                myQueue.append(neighbor)

    if (len(visited) == num_courses):
        return finalOrder
    return []
