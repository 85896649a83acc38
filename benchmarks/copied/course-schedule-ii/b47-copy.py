from collections import defaultdict
import sys

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    limit = max(1000, 3*num_courses)
    sys.setrecursionlimit(limit)

    answer = []
    in_path = [False]*num_courses
    checked = [False]*num_courses
    unlocks = defaultdict(set)
    for a, b in prerequisites:
        unlocks[b].add(a)

    def finds_loop(c):
        """depth first search from c"""
        checked[c] = in_path[c] = True
        for d in unlocks[c]:
            if in_path[d] or (not checked[d] and finds_loop(d)):
                return True
        answer.append(c)
        in_path[c] = False
        return False

    for c in range(num_courses):
        if not checked[c] and finds_loop(c):
            return []

    answer.reverse()  # built backwards
    return answer
