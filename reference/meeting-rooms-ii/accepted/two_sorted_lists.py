def min_meeting_rooms(intervals: list[list[int]]) -> int:
    ends = sorted(end for _, end in intervals)
    reused = 0
    for start in sorted(start for start, _ in intervals):
        if ends[reused] <= start:
            reused += 1
    return len(intervals) - reused
