def get_sum(a: int, b: int) -> int:
    return a + b
