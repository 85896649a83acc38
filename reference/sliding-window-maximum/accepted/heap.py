import heapq


def max_sliding_window(nums: list[int], k: int) -> list[int]:
    heap: list[tuple[int, int]] = []
    largest = []
    for end, value in enumerate(nums):
        heapq.heappush(heap, (-value, end))
        while heap[0][1] <= end - k:
            heapq.heappop(heap)
        if end >= k - 1:
            largest.append(-heap[0][0])
    return largest
