from random import Random

from reference.arrays import NamedCases, shuffled


def long_runs(rng: Random) -> NamedCases:
    low = rng.randint(-(10**9), 10**8)
    yield "one run", {"nums": shuffled(rng, range(low, low + 100_000))}
    repeated = [*range(low, low + 50_000), *[low, low + 49_999] * 25_000]
    yield "a run whose ends repeat", {"nums": shuffled(rng, repeated)}
    yield "many runs around zero", {"nums": rng.sample(range(-10_050, 10_050), 20_000)}
