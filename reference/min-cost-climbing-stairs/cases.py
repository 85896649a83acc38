from collections.abc import Iterator
from random import Random


def extremes(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """The least and greatest totals, which a solution may have taken for "not known yet"."""
    yield "every stair is free", {"cost": [0] * rng.randint(900, 1000)}
    yield "every stair costs the most", {"cost": [999] * 1000}
