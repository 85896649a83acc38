#!/usr/bin/env python3
import sys

DEBUG = False


def show(grid):
    if DEBUG:
        print("\n".join("".join(map(str, r)) for r in grid), file=sys.stderr)


def spreading_rot(grid):
    width = len(grid[0])
    flat = [v for r in grid for v in r]
    active = [k for k, v in enumerate(flat) if v == 2]
    show(grid)
    ticks = 0
    while 1 in flat:
        if not active:
            return -1
        targets = []
        for k in active:
            targets += [k - width, k + width]
            if k % width:
                targets.append(k - 1)
            if (k + 1) % width:
                targets.append(k + 1)
        active = [k for k in set(targets) if 0 <= k < len(flat) and flat[k] == 1]
        for k in active:
            flat[k] = 2
        ticks += 1
    return ticks
