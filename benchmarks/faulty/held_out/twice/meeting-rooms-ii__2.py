def min_meeting_rooms(intervals: list[list[int]]) -> int:
    delta = {}
    for begin, finish in intervals:
        delta[begin] = 1
        delta[finish] = -1

    in_use = peak = 0
    for moment in sorted(delta):
        in_use += delta[moment]
        peak = max(peak, in_use)
    return peak
