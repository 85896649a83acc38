def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    # dfs with my own stack. idx[u] = next edge of u to look at
    g = [[] for i in range(num_courses)]
    for e in prerequisites:
        g[e[0]].append(e[1])

    idx = [0] * num_courses
    mark = [0] * num_courses  # 0 new, 1 on stack, 2 done
    res = []

    for s in range(num_courses):
        if mark[s] != 0:
            continue
        stack = [s]
        mark[s] = 1
        while len(stack) > 0:
            u = stack[len(stack) - 1]
            if idx[u] < len(g[u]):
                v = g[u][idx[u]]
                idx[u] += 1
                if mark[v] == 1:
                    return []
                if mark[v] == 0:
                    mark[v] = 1
                    stack.append(v)
            else:
                mark[u] = 2
                res.append(u)
                stack.pop()
    return res
