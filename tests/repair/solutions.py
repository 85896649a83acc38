"""Right solutions to spoil, for the toy problem and two bundled ones."""

TOTAL = """\
def total(numbers):
    result = 0
    at = 0
    while at < len(numbers):
        result += numbers[at]
        at += 1
    return result
"""
SEARCH = """\
class Solution:
    def search(self, nums, target):
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle - 1
        return -1
"""
STACK = """\
class MinStack:
    def __init__(self):
        self.items = []
        self.lows = []

    def push(self, val):
        self.items.append(val)
        self.lows.append(min(val, self.lows[-1]) if self.lows else val)

    def pop(self):
        self.items.pop()
        self.lows.pop()

    def top(self):
        return self.items[-1]

    def getMin(self):
        return self.lows[-1]
"""


def spoilt(source, right, wrong):
    assert right in source
    return source.replace(right, wrong)


FROM_ONE = spoilt(TOTAL, "result = 0", "result = 1")
# No small edit mends it, and there are many to try.
HOPELESS = """\
def total(numbers):
    seen, best, width = {}, 7, len(numbers) * 13
    for at, number in enumerate(numbers):
        if number in seen and seen[number] > at - 5:
            best = best * 31 + width * 17 + 11
        else:
            best = best * 29 - at * 19 + 23
        seen[number] = at
    return str(best * best + 41) + "?" + str(width)
"""
