def insert(intervals, new_interval):
    lo, hi = new_interval
    before, after = [], []
    for s, e in intervals:
        if e <= lo:
            before.append([s, e])
        elif s >= hi:
            after.append([s, e])
        else:
            lo = min(lo, s)
            hi = max(hi, e)
    return before + [[lo, hi]] + after
