from itertools import pairwise


def can_attend_meetings(intervals: list[list[int]]) -> bool:
    return all(end <= next_start for (_, end), (next_start, _) in pairwise(sorted(intervals)))
