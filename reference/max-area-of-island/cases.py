from collections.abc import Iterator
from random import Random

from reference.grids import grid_of, random_grid, spiral


def ragged_and_winding(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for land in 45, 60, 95:
        yield f"{land}% land", {"grid": random_grid(rng, 50, 50, {0: 100 - land, 1: land})}
    path = set(spiral(50, 50)[rng.randrange(50) :])
    yield "a spiral", {"grid": grid_of(50, 50, lambda cell: int(cell in path))}
