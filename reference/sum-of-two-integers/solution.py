MASK = 0xFFFFFFFF


def get_sum(a: int, b: int) -> int:
    total, carry = a & MASK, b & MASK
    while carry:
        total, carry = total ^ carry, ((total & carry) << 1) & MASK
    # If the sign bit is set, fill every bit above the word with ones.
    return ~(total ^ MASK) if total >> 31 else total
