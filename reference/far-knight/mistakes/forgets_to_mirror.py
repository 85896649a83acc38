"""Applies a formula for the first quadrant to any target."""

EXCEPTIONS = {(1, 0): 3, (2, 2): 4}


def far_knight(x, y):
    short, long = sorted([x, y])
    if (long, short) in EXCEPTIONS:
        return EXCEPTIONS[long, short]
    jumps = max((long + 1) // 2, (long + short + 2) // 3)
    return jumps + (jumps + long + short) % 2
