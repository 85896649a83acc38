def reverse(x: int) -> int:
    text = str(x)
    number = int("-" + text[:0:-1] if text.startswith("-") else text[::-1])
    return number if number in range(-(2**31), 2**31) else 0
