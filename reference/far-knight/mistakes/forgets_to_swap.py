"""Applies a formula that needs x to be the larger coordinate to any target."""

EXCEPTIONS = {(1, 0): 3, (2, 2): 4}


def far_knight(x, y):
    long, short = abs(x), abs(y)
    if (long, short) in EXCEPTIONS:
        return EXCEPTIONS[long, short]
    jumps = max((long + 1) // 2, (long + short + 2) // 3)
    return jumps + (jumps + long + short) % 2
