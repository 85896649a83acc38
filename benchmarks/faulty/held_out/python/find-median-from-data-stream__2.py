from heapq import heappush, heappushpop


class MedianFinder:
    def __init__(self):
        self.lo, self.hi = [], []

    def addNum(self, num):
        if len(self.lo) == len(self.hi):
            heappush(self.hi, -heappushpop(self.lo, -num))
        else:
            heappush(self.lo, -heappushpop(self.hi, num))

    def findMedian(self):
        if len(self.hi) > len(self.lo):
            return self.hi[0] * 1.0
        a = -self.lo[0]
        b = self.hi[0]
        return a + b / 2


# m = MedianFinder()
# m.addNum(9)
# print(m.findMedian())
