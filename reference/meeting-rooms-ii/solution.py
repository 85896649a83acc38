from heapq import heappop, heappush


def min_meeting_rooms(intervals: list[list[int]]) -> int:
    free_at: list[int] = []
    for start, end in sorted(intervals):
        if free_at and free_at[0] <= start:
            heappop(free_at)
        heappush(free_at, end)
    return len(free_at)
