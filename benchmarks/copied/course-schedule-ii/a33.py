import sys
sys.setrecursionlimit(10 ** 6)


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    adj = [[] for _ in range(num_courses)]
    for a, b in prerequisites:
        adj[b].append(a)

    pre = [0] * num_courses
    post = [0] * num_courses
    clock = 1

    def explore(v):
        nonlocal clock
        pre[v] = clock
        clock += 1
        for w in adj[v]:
            if pre[w] == 0:
                explore(w)
        post[v] = clock
        clock += 1

    for v in range(num_courses):
        if pre[v] == 0:
            explore(v)

    # In a DAG every edge leads to a lower post number
    for a, b in prerequisites:
        if post[b] < post[a]:
            return []

    return sorted(range(num_courses), key=lambda v: post[v], reverse=True)
