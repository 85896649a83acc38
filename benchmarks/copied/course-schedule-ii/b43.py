import sys
sys.setrecursionlimit(3000)


def find_order(num_courses, prerequisites):
    n = num_courses
    nbrs = [[] for i in range(n)]
    for e in prerequisites:
        nbrs[e[1]].append(e[0])

    pre = [None] * n
    post = [None] * n
    clock = [0]

    def search(u):
        pre[u] = clock[0]
        clock[0] += 1
        for v in nbrs[u]:
            if pre[v] is None:
                search(v)
        post[u] = clock[0]
        clock[0] += 1

    for u in range(n):
        if pre[u] is None:
            search(u)

    # (u, v) is a back edge iff post[u] < post[v]
    for u in range(n):
        for v in nbrs[u]:
            if post[u] < post[v]:
                return []

    return sorted(range(n), key=lambda u: post[u], reverse=True)
