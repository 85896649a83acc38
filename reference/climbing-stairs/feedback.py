from itertools import product
from random import Random


def flight_of(rng: Random, size: int) -> dict[str, object]:
    return {"n": size}


def witness(n: int) -> str | None:
    if n > 5:
        return None
    climbs = (moves for count in range(n + 1) for moves in product((1, 2), repeat=count))
    return ", ".join("+".join(map(str, moves)) for moves in climbs if sum(moves) == n)
