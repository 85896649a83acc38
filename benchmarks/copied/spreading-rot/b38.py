def spreading_rot(grid: list[list[int]]) -> int:
    # Bitboards. One spare column stops shifts from wrapping between rows.
    stride = len(grid[0]) + 1
    masks = [0, 0, 0]
    for r, row in enumerate(grid):
        for c, v in enumerate(row):
            masks[v] |= 1 << (r * stride + c)
    _, fresh, wave = masks

    minutes = 0
    while wave := fresh & (wave << 1 | wave >> 1 | wave << stride | wave >> stride):
        fresh ^= wave
        minutes += 1
    return -1 if fresh else minutes
