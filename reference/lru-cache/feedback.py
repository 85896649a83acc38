from random import Random


def reads_a_full_cache(rng: Random, size: int) -> dict[str, object]:
    fill = [["put", key, key] for key in range(size)]
    reads = [["get", key] for key in rng.choices(range(size), k=2 * size)]
    return {"capacity": size, "calls": fill + reads}
