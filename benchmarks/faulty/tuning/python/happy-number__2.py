class Solution:
    def isHappy(self, n: int) -> bool:
        slow, fast = n, self.step(n)
        while fast != 1 and slow != fast:
            slow = self.step(slow)
            fast = self.step(self.step(fast))
        return fast == 1

    def step(self, n: int) -> int:
        return sum(int(ch) ^ 2 for ch in str(n))
