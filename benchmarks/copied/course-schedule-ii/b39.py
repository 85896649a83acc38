import collections


def make_graph(n, pairs):
    g = [[] for _ in range(n)]
    for a, b in pairs:
        g[b].append(a)
    return g


def count_incoming(n, pairs):
    counts = [0] * n
    for a, _ in pairs:
        counts[a] += 1
    return counts


def release(course, g, counts):
    """Finish a course, and return the ones that become free."""
    freed = []
    for other in g[course]:
        counts[other] -= 1
        if counts[other] == 0:
            freed.append(other)
    return freed


def find_order(num_courses, prerequisites):
    g = make_graph(num_courses, prerequisites)
    counts = count_incoming(num_courses, prerequisites)
    q = collections.deque(i for i, k in enumerate(counts) if k == 0)
    taken = []
    while q:
        course = q.popleft()
        taken.append(course)
        q.extend(release(course, g, counts))
    if len(taken) < num_courses:
        return []
    return taken
