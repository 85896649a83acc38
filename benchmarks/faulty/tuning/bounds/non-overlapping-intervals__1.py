def erase_overlap_intervals(intervals):
	intervals.sort(key=lambda iv: iv[1])
	kept = 0
	free_from = 0
	for start, end in intervals:
		if start >= free_from:
			kept += 1
			free_from = end
	return len(intervals) - kept
