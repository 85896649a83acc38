from random import Random


def rising_single_nodes(rng: Random, size: int) -> dict[str, object]:
    return {"lists": [[value] for value in sorted(rng.sample(range(10_000), size))]}
