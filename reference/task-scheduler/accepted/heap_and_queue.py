from collections import Counter, deque
from heapq import heapify, heappop, heappush


def least_interval(tasks: list[str], n: int) -> int:
    ready = [-count for count in Counter(tasks).values()]
    heapify(ready)
    resting: deque[tuple[int, int]] = deque()
    slot = 0
    while ready or resting:
        slot += 1
        if ready and (left := -heappop(ready) - 1):
            resting.append((slot + n, left))
        if resting and resting[0][0] == slot:
            heappush(ready, -resting.popleft()[1])
    return slot
