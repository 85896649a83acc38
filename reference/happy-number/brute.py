def is_happy(n: int) -> bool:
    """Every number that is not happy is known to reach 4."""
    if n in (1, 4):
        return n == 1
    return is_happy(sum(pow(n // 10**place % 10, 2) for place in range(10)))
