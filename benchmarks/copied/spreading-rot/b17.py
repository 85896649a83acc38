def spreading_rot(grid):
    good = set()
    bad = set()
    for r, line in enumerate(grid):
        for c, x in enumerate(line):
            if x == 1:
                good.add((r, c))
            if x == 2:
                bad.add((r, c))

    clock = 0
    while good and bad:
        nxt = set()
        for r, c in bad:
            for p in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
                if p in good:
                    good.discard(p)
                    nxt.add(p)
        bad = nxt
        clock += 1

    if good:
        return -1
    return clock
