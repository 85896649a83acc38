from collections import defaultdict
import sys

def walk(c, needs, mark, schedule):
    if mark[c] == 1:
        return True     # handled earlier
    if mark[c] == -1:
        return False    # went in a circle

    mark[c] = -1
    for req in needs[c]:
        if not walk(req, needs, mark, schedule):
            return False

    schedule.append(c)
    mark[c] = 1
    return True

def find_order(num_courses, prerequisites):
    sys.setrecursionlimit(5000)
    schedule = []
    mark = [0 for i in range(num_courses)]
    needs = defaultdict(list)
    for p in prerequisites:
        needs[p[0]].append(p[1])
    for i in range(num_courses):
        if not walk(i, needs, mark, schedule):
            return []
    return schedule
