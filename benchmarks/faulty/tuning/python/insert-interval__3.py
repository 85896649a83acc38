class Solution:
    def insert(self, intervals, new):
        output = []
        for idx, cur in enumerate(intervals):
            if new[1] < cur[0]:
                output.append(new)
                return output + intervals[idx:]
            if cur[1] < new[0]:
                output.append(cur)
            else:
                new = [min(cur[0], new[0]), max(cur[1], new[1])]
        return output.append(new)
