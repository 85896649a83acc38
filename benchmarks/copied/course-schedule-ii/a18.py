import collections

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    edges = collections.defaultdict(list)
    indeg = [0 for x in range(num_courses)]
    for p in prerequisites:
        edges[p[0]].append(p[1])
        indeg[p[1]] = indeg[p[1]] + 1

    q = collections.deque()
    for x in range(num_courses):
        if indeg[x] == 0:
            q.append(x)

    lst = []
    cnt = 0
    while len(q) != 0:
        x = q.popleft()
        cnt = cnt + 1
        lst.insert(0, x)  # was coming out backwards
        for y in edges[x]:
            indeg[y] = indeg[y] - 1
            if indeg[y] == 0:
                q.append(y)

    if cnt == num_courses:
        return lst
    else:
        return []
