def insert(intervals: list[list[int]], new_interval: list[int]) -> list[list[int]]:
    every = [*intervals, new_interval]
    starts = {start for start, _ in every if not any(a < start <= b for a, b in every)}
    ends = {end for _, end in every if not any(a <= end < b for a, b in every)}
    return [list(pair) for pair in zip(sorted(starts), sorted(ends), strict=True)]
