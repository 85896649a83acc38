import heapq
from collections import Counter

def top_k_frequent(nums, k):
    counts = Counter(nums)
    heap = []
    for k, v in counts.items():
        heapq.heappush(heap, (v, k))
        if len(heap) > k:
            heapq.heappop(heap)
    return [pair[1] for pair in heap]
