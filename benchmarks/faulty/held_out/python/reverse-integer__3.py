def reverse(x: int) -> int:
    limit = 2147483647
    negative = x < 0
    rest = -x if negative else x
    answer = 0
    while rest > 0:
        digit = rest % 10
        rest = rest / 10
        if answer > (limit - digit) // 10:
            return 0
        answer = answer * 10 + digit
    return -answer if negative else answer
