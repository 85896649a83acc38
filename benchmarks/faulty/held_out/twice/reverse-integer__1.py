class Solution:
    def reverse(self, x: int) -> int:
        LOW = -(2 ^ 31)
        HIGH = (2 ^ 31) - 1
        text = str(abs(x))[::-1]
        value = int(text)
        if x < 0:
            value = -value
        if value < LOW or value > HIGH:
            return 0
        return value
