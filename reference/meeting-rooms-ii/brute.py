def min_meeting_rooms(intervals: list[list[int]]) -> int:
    return max(sum(start <= time < end for start, end in intervals) for time, _ in intervals)
