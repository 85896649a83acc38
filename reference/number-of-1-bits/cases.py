from collections.abc import Iterator
from random import Random


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for ones in range(2, 31, 4):
        yield f"{ones} ones", {"n": sum(1 << bit for bit in rng.sample(range(31), ones))}
    yield "only the highest bit", {"n": 1 << 30}
