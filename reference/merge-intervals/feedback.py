from random import Random

from reference.intervals import apart


def separate_intervals(rng: Random, size: int) -> dict[str, object]:
    return {"intervals": apart(rng, size, range(10_001))}
