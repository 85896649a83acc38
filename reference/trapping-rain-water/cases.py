from random import Random

from reference.arrays import NamedCases


def deep_pools(rng: Random) -> NamedCases:
    heights = sorted(rng.sample(range(100_001), 20_000))
    yield "one valley", {"height": heights[::-2] + heights[::2]}
    yield "a full tank", {"height": [100_000, *rng.choices(range(3), k=19_998), 100_000]}
    stairs = [each - rng.randint(0, min(each, 20)) for each in reversed(heights)]
    yield "rough stairs down", {"height": stairs}
