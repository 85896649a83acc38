"""A closed formula, with its two exceptions near the origin."""

EXCEPTIONS = {(1, 0): 3, (2, 2): 4}


def far_knight(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    if (long, short) in EXCEPTIONS:
        return EXCEPTIONS[long, short]
    jumps = max((long + 1) // 2, (long + short + 2) // 3)
    # Every jump changes the colour of the square, which fixes the parity of the count.
    return jumps + (jumps + long + short) % 2
