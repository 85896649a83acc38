def merge(intervals: list[list[int]]) -> list[list[int]]:
    groups: list[list[int]] = []
    for start, end in intervals:
        untouched = []
        for group in groups:
            if max(start, group[0]) > min(end, group[1]):
                untouched.append(group)
            else:
                start, end = min(start, group[0]), max(end, group[1])
        groups = [*untouched, [start, end]]
    return groups
