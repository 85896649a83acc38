from collections import defaultdict, deque
from typing import List

class Solution:

    def findOrder(self, total: int, pairs: List[List[int]]) -> List[int]:
        """Take courses as soon as nothing blocks them."""
        plan = []
        blocked = [0]*total
        opens = defaultdict(list)

        for a, b in pairs:
            blocked[a] += 1
            opens[b].append(a)
        ready = deque([c for c in range(total)
                       if blocked[c] == 0])

        while ready:
            now = ready.popleft()
            plan.append(now)

            for later in opens[now]:
                blocked[later] -= 1  # one less to wait for
                if blocked[later] == 0:
                    ready.append(later)
        return plan if len(plan) == total else []
