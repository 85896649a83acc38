class MinStack:
  def __init__(self):
    self.data = []  # (value, smallest before it)
    self.smallest = float('inf')

  def push(self, val):
    self.data.append((val, self.smallest))
    if val < self.smallest:
      self.smallest = val

  def pop(self):
    value, before = self.data.pop()
    smallest = before

  def top(self):
    return self.data[-1][0]

  def getMin(self):
    return self.smallest
