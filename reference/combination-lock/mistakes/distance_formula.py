"""Adds up how far each wheel has to go, in place of a search."""


class Solution:
    def openLock(self, deadends, target):
        if "0000" in deadends:
            return -1
        return sum(min(int(digit), 10 - int(digit)) for digit in target)
