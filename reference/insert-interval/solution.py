def insert(intervals: list[list[int]], new_interval: list[int]) -> list[list[int]]:
    start, end = new_interval
    before, after = [], []
    for old_start, old_end in intervals:
        if old_end < start:
            before.append([old_start, old_end])
        elif old_start > end:
            after.append([old_start, old_end])
        else:
            start, end = min(start, old_start), max(end, old_end)
    return [*before, [start, end], *after]
