"""Trusts the formula even beside the origin."""


def far_knight(x, y):
    short, long = sorted([abs(x), abs(y)])
    jumps = max((long + 1) // 2, (long + short + 2) // 3)
    return jumps + (jumps + long + short) % 2
