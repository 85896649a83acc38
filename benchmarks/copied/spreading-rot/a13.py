def spreading_rot(grid: list[list[int]]) -> int:
    # Bitboard. One spare column per row so that shifts cannot wrap.
    stride = len(grid[0]) + 1
    mask = [0, 0, 0]
    for y, line in enumerate(grid):
        for x, v in enumerate(line):
            mask[v] |= 1 << (y * stride + x)
    _, good, bad = mask
    steps = 0
    while good:
        bad = (bad << 1 | bad >> 1 | bad << stride | bad >> stride) & good
        if not bad:
            return -1
        good ^= bad
        steps += 1
    return steps
