class Solution:
    def merge(self, intervals):
        intervals.sort(key=lambda pair: pair[0])
        result = []
        cur_start, cur_end = intervals[0]
        for start, end in intervals[1:]:
            if start <= cur_end:
                cur_end = max(cur_end, end)
            else:
                result.append([cur_start, cur_end])
                cur_start, cur_end = start, end
        return result
