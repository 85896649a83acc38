import sys
from collections import deque
from enum import Enum, auto

sys.setrecursionlimit(4000)


class Mark(Enum):
    TEMPORARY = auto()
    PERMANENT = auto()


class Solution:
    def findOrder(self, num_courses, prerequisites):
        after = {c: [] for c in range(num_courses)}
        for second, first in prerequisites:
            after[first].append(second)

        marks = {}
        timeline = deque()
        possible = True

        def visit(c):
            nonlocal possible
            marks[c] = Mark.TEMPORARY
            for d in after[c]:
                if d not in marks:
                    visit(d)
                elif marks[d] is Mark.TEMPORARY:
                    possible = False
            marks[c] = Mark.PERMANENT
            timeline.appendleft(c)

        for c in after:
            if possible and c not in marks:
                visit(c)

        return list(timeline) if possible else []
