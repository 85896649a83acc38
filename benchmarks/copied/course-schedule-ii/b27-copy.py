import sys

sys.setrecursionlimit(100000)

def find_order(num_courses, prerequisites):
    sequence = []
    seen = [False] * num_courses
    reqs = [[] for i in range(num_courses)]

    def dfs(course):
        seen[course] = True
        for r in reqs[course]:
            if not seen[r]:
                dfs(r)
        sequence.append(course)  # after all its requirements

    for x, y in prerequisites:
        reqs[x].append(y)
    for course in range(num_courses):
        if not seen[course]:
            dfs(course)

    # double check the result
    where = {course: k for k, course in enumerate(sequence)}
    if not all(where[y] < where[x] for x, y in prerequisites):
        return []
    return sequence
