def findZero(indegree, used):
    # first unused course with nothing left to wait for, -1 if none
    for i in range(len(indegree)):
        if indegree[i] == 0 and not used[i]:
            return i
    return -1


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    indegree = [0] * num_courses
    used = [False] * num_courses
    edges = [[] for i in range(num_courses)]

    for i in range(len(prerequisites)):
        a = prerequisites[i][0]
        b = prerequisites[i][1]
        edges[b].append(a)
        indegree[a] += 1

    order = []
    counter = 0
    while counter < num_courses:
        v = findZero(indegree, used)
        if v == -1:
            return []
        used[v] = True
        order.append(v)
        for w in edges[v]:
            indegree[w] -= 1
        counter += 1
    return order
