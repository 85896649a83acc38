def merge_intervals(intervals):
    apart = []
    for start, end in intervals:
        met = [[a, b] for a, b in apart if a <= end and start <= b]
        ends = [start, end, *(point for each in met for point in each)]
        apart = [each for each in apart if each not in met] + [[min(ends), max(ends)]]
    return apart
