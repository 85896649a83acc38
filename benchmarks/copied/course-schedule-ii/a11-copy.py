from collections import deque

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    catalog = Catalog(num_courses)
    for rule in prerequisites:
        catalog.link(rule[1], rule[0])

    plan = catalog.make_plan()
    if plan is None: return []
    return plan

class Catalog:
    """All the courses and what they lead to."""
    def __init__(self, size):
        self.size = size
        self.leads = [[] for _ in range(size)]

    def make_plan(self):
        needs = self.count_needs()
        open_now = deque()
        for a in range(self.size):
            if needs[a] == 0: open_now.append(a)

        plan = []
        while len(open_now) > 0:
            a = open_now.popleft()
            plan.append(a)
            for b in self.leads[a]:
                needs[b] -= 1
                if needs[b] == 0: open_now.append(b)

        # too short means a loop
        if len(plan) < self.size: return None
        return plan

    def count_needs(self):
        needs = [0] * self.size
        for a in range(self.size):
            for b in self.leads[a]:
                needs[b] += 1
        return needs

    def link(self, a, b):
        self.leads[a].append(b)
