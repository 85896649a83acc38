class Solution:
    def getSum(self, a: int, b: int) -> int:
        MASK = 0xFFFFFFFF
        a &= MASK
        b &= MASK
        while b != 0:
            carry = ((a & b) << 1) & MASK
            a = a ^ b
            b = carry
        return a
