import heapq
from collections import Counter, deque


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        ready = [-c for c in Counter(tasks).values()]
        heapq.heapify(ready)
        cooling = deque()
        time = 0
        while ready or cooling:
            time += 1
            if ready:
                left = heapq.heappop(ready) + 1
                if left:
                    cooling.append((left, time + n))
                if cooling and cooling[0][1] == time:
                    heapq.heappush(ready, cooling.popleft()[0])
        return time
