from random import Random

from .cases import stream


def stream_of(rng: Random, size: int) -> dict[str, object]:
    return stream(rng, size)
