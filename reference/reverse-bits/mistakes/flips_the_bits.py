def reverse_bits(n):
    return n ^ 0xFFFFFFFF
