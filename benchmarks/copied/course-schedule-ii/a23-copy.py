import sys

class LoopFound(Exception): pass

class Solution:

    def findOrder(self, n, reqs):
        sys.setrecursionlimit(n + 1000)

        # course -> what it needs
        self.needs = {}
        for r in reqs:
            self.needs.setdefault(r[0], []).append(r[1])
        self.started = set()
        self.passed = set()
        self.plan = []

        try:
            for c in range(n): self.enrol(c)
        except LoopFound:
            return []   # can't be done

        return self.plan

    def enrol(self, c):
        if c not in self.passed:
            if c not in self.started:
                self.started.add(c)

                for earlier in self.needs.get(c, []):
                    self.enrol(earlier)

                self.started.remove(c)
                self.passed.add(c)
                self.plan.append(c)
            else:
                raise LoopFound("loop: " + str(c))
