from heapq import heapify, heappop, heappush


def last_stone_weight(stones: list[int]) -> int:
    heap = [-weight for weight in stones]  # Negated, so that the heaviest is on top.
    heapify(heap)
    while len(heap) > 1:
        heaviest, second = -heappop(heap), -heappop(heap)
        if heaviest != second:
            heappush(heap, -(heaviest - second))
    return -heap[0] if heap else 0
