class Solution:
    def hammingWeight(self, n: int) -> int:
        count = 0
        for i in range(32):
            mask = 1 << i
            if n & i:
                count += 1
        return count
