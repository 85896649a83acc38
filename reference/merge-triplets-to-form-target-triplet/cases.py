from collections.abc import Iterator
from random import Random


def often_aim_at_a_merge(
    rng: Random, triplets: list[list[int]], target: list[int]
) -> dict[str, object]:
    """The target is a merge, or takes each number from some triplet whatever else that holds."""
    picks, draw = rng.choices(triplets, k=3), rng.random()
    if draw < 0.4:
        return {"target": [max(pick[place] for pick in picks) for place in range(3)]}
    if draw < 0.8:
        return {"target": [pick[place] for place, pick in enumerate(picks)]}
    return {}


def three_needles(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for name, size, needles in (
        ("three triplets matter", 100_000, 3),
        ("one is missing", 20_000, 2),
    ):
        target = rng.sample(range(900, 1000), 3)
        triplets = [rng.choices(range(1, 900), k=3) for _ in range(size)]
        spots = rng.sample(triplets, 303)
        for place in range(needles):
            spots.pop()[place] = target[place]
        for number, decoy in enumerate(spots):
            decoy[number % 3], decoy[number % 3 - 1] = target[number % 3], 1000
        yield name, {"triplets": triplets, "target": target}
