from collections.abc import Iterator
from math import comb
from random import Random


def answer_fits(m: int, n: int) -> bool:
    return comb(m + n - 2, m - 1) <= 2 * 10**9


def narrow_the_grid(rng: Random, m: int, n: int) -> dict[str, object]:
    while not answer_fits(m, n):
        m, n = (m - 1, n) if m < n else (m, n - 1)
    return {"m": m, "n": n}


def most_paths(rng: Random) -> Iterator[dict[str, object]]:
    grids = [(m, n) for m in range(1, 101) for n in range(1, 101) if answer_fits(m, n)]
    grids.sort(key=lambda grid: comb(sum(grid) - 2, grid[0] - 1))
    for m, n in rng.sample(grids[-6:], 3):
        yield {"m": m, "n": n}
