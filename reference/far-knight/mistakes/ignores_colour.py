"""Returns the lower bound, whatever the colour of the target."""

EXCEPTIONS = {(1, 0): 3, (2, 2): 4}


def far_knight(x, y):
    short, long = sorted([abs(x), abs(y)])
    if (long, short) in EXCEPTIONS:
        return EXCEPTIONS[long, short]
    return max((long + 1) // 2, (long + short + 2) // 3)
