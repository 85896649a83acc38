from collections import Counter
from itertools import accumulate


def can_attend_meetings(intervals: list[list[int]]) -> bool:
    change: Counter[int] = Counter()
    for start, end in intervals:
        change[start] += 1
        change[end] -= 1
    return all(under_way <= 1 for under_way in accumulate(change[at] for at in sorted(change)))
