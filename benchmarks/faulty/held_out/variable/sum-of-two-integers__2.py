def get_sum(a, b):
    result = 0
    carry = 0
    for i in range(16):
        x = (a >> i) & 1
        y = (b >> i) & 1
        bit = x ^ y ^ carry
        carry = (a & b) | (carry & (x ^ y))
        result |= bit << i
    # sign extend
    if result & 0x8000:
        result |= ~0xFFFF
    return result
