def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    n = num_courses
    m = len(prerequisites)
    # edge lists kept in arrays
    first = [-1] * n
    nxt = [-1] * m
    to = [0] * m
    deg = [0] * n
    for e in range(m):
        u = prerequisites[e][1]
        v = prerequisites[e][0]
        to[e] = v
        nxt[e] = first[u]
        first[u] = e
        deg[v] += 1

    q = [0] * n
    head = 0
    tail = 0
    for i in range(n):
        if deg[i] == 0:
            q[tail] = i
            tail += 1

    while head < tail:
        e = first[q[head]]
        head += 1
        while e != -1:
            deg[to[e]] -= 1
            if deg[to[e]] == 0:
                q[tail] = to[e]
                tail += 1
            e = nxt[e]

    if tail < n:
        return []
    return q
