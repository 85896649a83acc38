MASKS = {16: 0x0000FFFF, 8: 0x00FF00FF, 4: 0x0F0F0F0F, 2: 0x33333333, 1: 0x55555555}


def reverse_bits(n: int) -> int:
    for width, mask in MASKS.items():
        n = ((n & mask) << width) | ((n >> width) & mask)
    return n
