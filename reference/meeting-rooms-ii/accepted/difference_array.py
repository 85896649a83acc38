from itertools import accumulate


def min_meeting_rooms(intervals: list[list[int]]) -> int:
    change = [0] * (max(end for _, end in intervals) + 1)
    for start, end in intervals:
        change[start] += 1
        change[end] -= 1
    return max(accumulate(change))
