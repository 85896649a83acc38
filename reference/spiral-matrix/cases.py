from collections.abc import Iterator
from itertools import product
from random import Random


def every_shape(rng: Random) -> Iterator[dict[str, object]]:
    for rows, columns in product(range(1, 11), repeat=2):
        values = rng.sample(range(-100, 101), rows * columns)
        yield {"matrix": [values[r::rows] for r in range(rows)]}
