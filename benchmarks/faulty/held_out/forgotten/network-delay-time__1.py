import heapq
from collections import defaultdict


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        graph = defaultdict(list)
        for u, v, w in times:
            graph[u].append((v, w))
        arrival = {}
        heap = [(0, k)]
        while heap:
            t, u = heapq.heappop(heap)
            arrival[u] = t
            for v, w in graph[u]:
                if v not in arrival:
                    heapq.heappush(heap, (t + w, v))
        return max(arrival.values()) if len(arrival) == n else -1
