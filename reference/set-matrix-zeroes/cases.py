from collections.abc import Iterator
from itertools import combinations
from random import Random

# Values that a solution might take for impossible, and use as marks.
TEMPTING = [
    -(2**31),
    2**31 - 1,
    1 - 2**31,
    *(
        sign * (10**power + step)
        for sign in (1, -1)
        for power in range(1, 10)
        for step in (-1, 0, 1)
    ),
    *range(-9, 0),
    *range(1, 9),
]


def every_small_pattern(rng: Random) -> Iterator[dict[str, object]]:
    for rows, columns in (3, 4), (4, 3):
        for zeroes in combinations(range(rows * columns), 2):
            cells = [0 if at in zeroes else rng.randint(1, 9) for at in range(rows * columns)]
            yield {"matrix": [cells[r::rows] for r in range(rows)]}


def few_zeroes(rng: Random) -> Iterator[dict[str, object]]:
    for rows, columns, zeroes in (200, 200, 60), (15, 200, 5), (200, 15, 5):
        matrix = [rng.choices(TEMPTING, k=columns) for _ in range(rows)]
        for _ in range(zeroes):
            rng.choice(matrix)[rng.randrange(columns)] = 0
        yield {"matrix": matrix}
