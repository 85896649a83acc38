from random import Random

from .cases import scatter, with_ties_taken


def half_of_the_points(rng: Random, size: int) -> dict[str, object]:
    return with_ties_taken(scatter(rng, size), size // 2)
