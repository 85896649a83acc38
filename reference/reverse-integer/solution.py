HIGHEST = 2**31 - 1


def reverse(x: int) -> int:
    sign = -1 if x < 0 else 1
    result = 0
    while x:
        # A tenth digit is at most 2, so only the multiplication can overflow.
        if result > HIGHEST // 10:
            return 0
        digit = x % (sign * 10)
        result = result * 10 + abs(digit)
        x = (x - digit) // 10
    return sign * result
