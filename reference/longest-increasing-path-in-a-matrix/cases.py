from collections.abc import Iterator
from random import Random


def slopes_and_snakes(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    slope = [[10 * (r + c) + rng.randrange(14) for c in range(60)] for r in range(60)]
    yield "a rough slope", {"matrix": slope}
    low = rng.randrange(10**9)
    rows = [list(range(low + 200 * r, low + 200 * (r + 1))) for r in range(rng.randint(190, 200))]
    snake = [row[::-1] if r % 2 else row for r, row in enumerate(rows)]
    yield "one path through every cell", {"matrix": snake}
