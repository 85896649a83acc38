def hamming_weight(n: int) -> int:
    ones = 0
    while n > 0:
        ones += n & 1
        n >>= 1
    return ones
