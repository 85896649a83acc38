from heapq import heappush, heapreplace

class KthLargest:
  def __init__(self, k, nums):
    self.size = k
    self.top = []
    for x in nums:
      self.add(x)

  def add(self, val):
    if len(self.top) <= self.size:
      heappush(self.top, val)
    elif val > self.top[0]:
      heapreplace(self.top, val)
    return self.top[0]
