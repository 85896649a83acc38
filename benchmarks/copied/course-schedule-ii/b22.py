from queue import Queue

def find_order(num_courses, prerequisites):
    N = num_courses
    M = len(prerequisites)
    to = [[] for i in range(N)]
    deg = [0 for i in range(N)]
    for i in range(M):
        v, u = prerequisites[i]
        to[u].append(v)
        deg[v] += 1

    Q = Queue()
    for i in range(N):
        if deg[i] == 0: Q.put(i)

    ans = [-1] * N
    for k in range(N):
        # need exactly N pops
        if Q.empty():
            return []
        ans[k] = Q.get()
        for v in to[ans[k]]:
            deg[v] -= 1
            if deg[v] == 0: Q.put(v)
    return ans
