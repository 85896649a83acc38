def merge(intervals: list[list[int]]) -> list[list[int]]:
    events = [(start, False) for start, _ in intervals] + [(end, True) for _, end in intervals]
    merged = []
    open_starts = []
    for point, is_end in sorted(events):
        if not is_end:
            open_starts.append(point)
            continue
        start = open_starts.pop()
        if not open_starts:
            merged.append([start, point])
    return merged
