class Entry:
    def __init__(self, val, low, below):
        self.val = val
        self.low = low
        self.below = below


class MinStack:
    def __init__(self):
        self.head = None

    def push(self, val):
        low = val
        low = min(val, self.head.low)
        self.head = Entry(val, low, self.head)

    def pop(self):
        self.head = self.head.below

    def top(self):
        return self.head.val

    def getMin(self):
        return self.head.low
