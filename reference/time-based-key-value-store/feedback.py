from random import Random

from .cases import written_then_read


def one_key(rng: Random, size: int) -> dict[str, object]:
    return {"calls": written_then_read(rng, size // 2)}
