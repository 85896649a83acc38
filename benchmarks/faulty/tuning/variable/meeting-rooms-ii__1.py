import heapq


class Solution:
    def minMeetingRooms(self, intervals):
        rooms = []
        for start, end in sorted(intervals):
            if rooms and rooms[0] <= start:
                heapq.heapreplace(rooms, start)
            else:
                heapq.heappush(rooms, end)
        return len(rooms)
