def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    total = num_courses
    links = len(prerequisites)

    waits = [0] * total
    start = [-1] * total
    target = [0] * links
    follow = [-1] * links

    # chain each prerequisite onto its course
    for k, pair in enumerate(prerequisites):
        late = pair[0]
        early = pair[1]
        waits[late] = waits[late] + 1
        target[k] = late
        follow[k] = start[early]
        start[early] = k
    lo = 0
    hi = 0
    plan = [0] * total
    for c, w in enumerate(waits):
        if w == 0:
            plan[hi] = c
            hi = hi + 1
    while lo < hi:
        k = start[plan[lo]]
        lo = lo + 1

        while k != -1:
            waits[target[k]] = waits[target[k]] - 1
            if waits[target[k]] == 0:
                plan[hi] = target[k]
                hi = hi + 1
            k = follow[k]
    if hi < total: return []  # impossible
    return plan
