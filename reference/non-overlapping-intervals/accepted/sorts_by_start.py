def erase_overlap_intervals(intervals: list[list[int]]) -> int:
    intervals.sort()
    deleted, last_end = 0, intervals[0][1]
    for start, end in intervals[1:]:
        if start >= last_end:
            last_end = end
        else:
            deleted += 1
            last_end = min(last_end, end)
    return deleted
