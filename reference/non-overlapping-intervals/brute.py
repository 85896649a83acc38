def erase_overlap_intervals(intervals: list[list[int]]) -> int:
    chains: list[tuple[int, int]] = []
    for start, end in sorted(intervals):
        longest = max((length for last, length in chains if last <= start), default=0)
        chains.append((end, longest + 1))
    return len(intervals) - max(length for _, length in chains)
