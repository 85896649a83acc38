from math import inf


def erase_overlap_intervals(intervals: list[list[int]]) -> int:
    deleted = 0
    free_from = -inf
    for start, end in sorted(intervals, key=lambda interval: interval[1]):
        if start < free_from:
            deleted += 1
        else:
            free_from = end
    return deleted
