import math


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        slow, fast = 1, max(piles)
        while slow < fast:
            speed = (slow + fast) // 2
            hours = sum(math.ceil(pile // speed) for pile in piles)
            if hours <= h:
                fast = speed
            else:
                slow = speed + 1
        return slow
