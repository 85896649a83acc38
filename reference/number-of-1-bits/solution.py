def hamming_weight(n: int) -> int:
    ones = 0
    while n:
        n &= n - 1  # Clears the lowest 1.
        ones += 1
    return ones
