import sys

sys.setrecursionlimit(10000)
UNSEEN, ACTIVE, FINISHED = 0, 1, 2

class Solution:
    def findOrder(self, num_courses: int, prerequisites: list[list[int]]) -> list[int]:
        finish_order = []
        status = [UNSEEN] * num_courses
        leads_to = [[] for _ in range(num_courses)]
        for course, req in prerequisites:
            leads_to[req].append(course)
        for course in range(num_courses):
            if status[course] != UNSEEN:
                continue
            fine = self.search(leads_to, status, finish_order, course)
            if not fine:
                return []
        answer = finish_order[::-1]
        return answer

    def search(self, leads_to, status, finish_order, course):
        """Depth first search from one course."""
        status[course] = ACTIVE
        for other in leads_to[course]:
            if status[other] == UNSEEN:
                if not self.search(leads_to, status, finish_order, other):
                    return False
            elif status[other] == ACTIVE:
                return False
        finish_order.append(course)
        status[course] = FINISHED
        return True
