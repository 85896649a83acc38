def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    cnt = [0] * num_courses
    nbrs = [[] for i in range(num_courses)]
    edges_left = 0
    for (x, y) in prerequisites:
        cnt[x] += 1
        nbrs[y].append(x)
        edges_left += 1

    stk = []
    i = num_courses - 1
    while i >= 0:
        if cnt[i] == 0:
            stk.append(i)
        i -= 1

    out = []
    while stk:
        y = stk.pop()
        out.append(y)
        while nbrs[y]:
            x = nbrs[y].pop()
            edges_left -= 1
            cnt[x] -= 1
            if cnt[x] == 0:
                stk.append(x)

    if edges_left != 0:
        return []  # cycle
    return out
