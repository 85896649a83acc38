from bisect import bisect_left, bisect_right


def insert(intervals: list[list[int]], new_interval: list[int]) -> list[list[int]]:
    start, end = new_interval
    first = bisect_left(intervals, start, key=lambda interval: interval[1])
    beyond = bisect_right(intervals, end, key=lambda interval: interval[0])
    if first < beyond:
        start, end = min(start, intervals[first][0]), max(end, intervals[beyond - 1][1])
    intervals[first:beyond] = [[start, end]]
    return intervals
