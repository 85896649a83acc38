def get_sum(a: int, b: int) -> int:
    total = carry = 0
    for place in range(32):
        first, second = (a >> place) & 1, (b >> place) & 1
        total |= (first ^ second ^ carry) << place
        carry = (first & second) | (carry & (first ^ second))
    return total | (~0 << 32) if total >> 31 else total
