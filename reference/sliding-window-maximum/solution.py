from collections import deque


def max_sliding_window(nums: list[int], k: int) -> list[int]:
    candidates: deque[int] = deque()  # Positions, whose values fall from front to back.
    largest = []
    for end, value in enumerate(nums):
        while candidates and nums[candidates[-1]] <= value:
            candidates.pop()
        candidates.append(end)
        if candidates[0] == end - k:
            candidates.popleft()
        if end >= k - 1:
            largest.append(nums[candidates[0]])
    return largest
