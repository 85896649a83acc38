import sys
from functools import lru_cache
from math import inf

sys.setrecursionlimit(20000)


def find_order(num_courses, prerequisites):
    # sort by the longest chain of prerequisites under each course
    below = [[] for _ in range(num_courses)]
    for hi, lo in prerequisites:
        below[hi].append(lo)
    entered = set()

    @lru_cache(maxsize=None)
    def height(c):
        if c in entered:  # started but not cached yet, so a cycle
            return inf
        entered.add(c)
        h = 0
        for lo in below[c]:
            h = max(h, height(lo) + 1)
        return h

    ranked = sorted(range(num_courses), key=height)
    return [] if height(ranked[-1]) == inf else ranked
