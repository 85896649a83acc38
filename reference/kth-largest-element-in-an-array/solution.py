from heapq import heappop, heappush


def find_kth_largest(nums: list[int], k: int) -> int:
    largest: list[int] = []
    for value in nums:
        heappush(largest, value)
        if len(largest) > k:
            heappop(largest)
    return largest[0]
