class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        ordered = sorted(intervals, key=lambda m: m[0])
        return all(a[1] < b[0] for a, b in zip(ordered, ordered[1:]))
