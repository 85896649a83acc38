def is_happy(n: int) -> bool:
    seen: set[int] = set()
    # 1 leads to itself, so every sequence ends in a repeat.
    while n not in seen:
        seen.add(n)
        n = sum(int(digit) ** 2 for digit in str(n))
    return n == 1
