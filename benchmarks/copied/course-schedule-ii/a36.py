def find_order(num_courses, prerequisites):
    d = dict()
    for p in prerequisites:
        if p[0] in d:
            d[p[0]].append(p[1])
        else:
            d[p[0]] = [p[1]]
        # two courses that need each other
        if p[1] in d and p[0] in d[p[1]]:
            return []

    visited = []
    answer = []

    def go(c):
        if c in visited:
            return
        visited.append(c)
        if c in d:
            for other in d[c]:
                go(other)
        answer.append(c)

    for c in range(num_courses):
        go(c)
    # TODO longer cycles?
    return answer
