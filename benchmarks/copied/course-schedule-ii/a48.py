from collections import defaultdict, deque

def find_order(num_courses, prerequisites):
    g = defaultdict(list)
    has_prereq = set()
    for a, b in prerequisites:
        g[b].append(a)
        has_prereq.add(a)

    # bfs starting from the intro courses
    q = deque()
    seen = set()
    for c in range(num_courses):
        if c not in has_prereq:
            q.append(c)
            seen.add(c)

    path = []
    while q:
        c = q.popleft()
        path.append(c)
        for nxt in g[c]:
            if nxt not in seen:
                seen.add(nxt)
                q.append(nxt)

    if len(path) != num_courses:
        return []
    return path
