import heapq
from collections import Counter


def top_k_frequent(nums: list[int], k: int) -> list[int]:
    kept: list[tuple[int, int]] = []
    for value, count in Counter(nums).items():
        heapq.heappush(kept, (count, value))
        if len(kept) > k:
            heapq.heappop(kept)
    return [value for _, value in kept]
