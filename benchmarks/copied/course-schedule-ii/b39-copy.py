from collections import deque

def find_order(num_courses, prerequisites):
    deg = getDegrees(num_courses, prerequisites)
    adj = getAdj(num_courses, prerequisites)
    result = []
    line = deque(v for v, d in enumerate(deg) if d == 0)

    while line:
        v = line.popleft()
        result.append(v)
        line.extend(unlock(v, adj, deg))

    if len(result) >= num_courses:
        return result
    return []

def unlock(v, adj, deg):
    opened = []
    for w in adj[v]:
        deg[w] = deg[w] - 1
        if deg[w] == 0:
            opened.append(w)
    return opened

# number of prereqs per course
def getDegrees(size, edges):
    deg = [0] * size
    for x, y in edges:
        deg[x] = deg[x] + 1
    return deg

# adjacency lists
def getAdj(size, edges):
    adj = [[] for i in range(size)]
    for x, y in edges:
        adj[y].append(x)
    return adj
