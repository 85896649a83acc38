class Solution:
    def reverseBits(self, n):
        flipped = 0
        for _ in range(32):
            flipped |= n & 1
            flipped <<= 1
            n >>= 1
        return flipped
