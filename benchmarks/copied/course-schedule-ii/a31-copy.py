# checks whether a course can be started
def is_ready(reqs, passed):
    for r in reqs:
        if not passed[r]:
            return False
    return True

def find_order(num_courses, prerequisites):
    sequence = []
    passed = [False] * num_courses
    before = [[] for n in range(num_courses)]

    for edge in prerequisites:
        before[edge[0]].append(edge[1])

    keep_going = True
    while keep_going:
        keep_going = False

        for n, reqs in enumerate(before):
            if not passed[n] and is_ready(reqs, passed):
                keep_going = True
                sequence.append(n)
                passed[n] = True

    if False not in passed:
        return sequence
    return []
