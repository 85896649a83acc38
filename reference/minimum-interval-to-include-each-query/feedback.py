from random import Random

from reference.intervals import nested

from .cases import LINE


def nested_intervals(rng: Random, size: int) -> dict[str, object]:
    return {"intervals": nested(rng, size, LINE), "queries": rng.sample(LINE, size)}
