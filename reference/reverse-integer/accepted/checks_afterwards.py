def reverse(x: int) -> int:
    rest, result = abs(x), 0
    while rest:
        rest, digit = divmod(rest, 10)
        result = result * 10 + digit
    if x < 0:
        result = -result
    return result if -(2**31) <= result < 2**31 else 0
