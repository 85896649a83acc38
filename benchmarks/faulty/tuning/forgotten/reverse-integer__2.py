def reverse(x):
    sign = -1 if x < 0 else 1
    rev = 0
    while x != 0:
        rev = rev * 10 + x % 10
        x //= 10
        if rev > 2**31 - 1:
            return 0
    return sign * rev


print(reverse(4096))
