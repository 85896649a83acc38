import bisect
from collections import defaultdict


class TimeMap:
    def __init__(self):
        self.times = defaultdict(list)
        self.values = defaultdict(list)

    def set(self, key, value, timestamp):
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key, timestamp):
        i = bisect.bisect_left(self.times[key], timestamp)
        if i == 0:
            return ""
        return self.values[key][i - 1]


tm = TimeMap()
tm.set("foo", "bar", 1)
print(tm.get("foo", 3))
