from bisect import bisect_right


def erase_overlap_intervals(intervals: list[list[int]]) -> int:
    intervals.sort(key=lambda interval: interval[1])
    ends = [end for _, end in intervals]
    most_kept = [0]
    for start, _ in intervals:
        most_kept.append(max(most_kept[-1], most_kept[bisect_right(ends, start)] + 1))
    return len(intervals) - most_kept[-1]
