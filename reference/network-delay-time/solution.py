from collections import defaultdict
from heapq import heappop, heappush


def network_delay_time(times: list[list[int]], n: int, k: int) -> int:
    links: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for source, target, delay in times:
        links[source].append((target, delay))

    arrival: dict[int, int] = {}
    heap = [(0, k)]
    while heap:
        time, computer = heappop(heap)
        if computer not in arrival:
            arrival[computer] = time
            for target, delay in links[computer]:
                heappush(heap, (time + delay, target))
    return max(arrival.values()) if len(arrival) == n else -1
