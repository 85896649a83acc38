def spreading_rot(grid: list[list[int]]) -> int:
    at = lambda k: {complex(i, j) for i, r in enumerate(grid) for j, v in enumerate(r) if v == k}
    ok, wave, n = at(1), at(2), 0
    while ok and wave:
        wave = ok & {z + d for z in wave for d in (1, -1, 1j, -1j)}
        ok -= wave
        n += 1
    return -1 if ok else n
