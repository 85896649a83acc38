def find_order(num_courses, prerequisites):
    """Find r with r(a) >= r(b) + 1 for every pair, by relaxation.

    In a DAG the longest path has < n edges, so n rounds are enough.
    """
    n = num_courses
    r = [0] * n
    for _ in range(n):
        stable = True
        for a, b in prerequisites:
            if r[a] <= r[b]:
                r[a] = r[b] + 1
                stable = False
        if stable:
            return sorted(range(n), key=lambda v: r[v])
        if max(r) >= n:
            break
    return []
