"""Rules and case generators for Far Knight."""

from collections.abc import Iterator
from itertools import product
from random import Random

Arguments = dict[str, int]

FAR, NEAR, BESIDE = 4000, 300, 3
EXHAUSTIVE_REACH, SAMPLED_REACH = 10, 24
SAMPLES = 100


def target_is_near_or_beside_a_line(x: int, y: int) -> bool:
    short, long = sorted([abs(x), abs(y)])
    return long + short <= NEAR or abs(long - 2 * short) <= BESIDE


def squares_within(reach: int) -> list[tuple[int, int]]:
    """Every square with abs(x) + abs(y) up to `reach`, nearest first."""
    by_distance = sorted(
        (abs(x) + abs(y), x, y) for x, y in product(range(-reach, reach + 1), repeat=2)
    )
    return [(x, y) for distance, x, y in by_distance if distance <= reach]


def any_image_of(rng: Random, long: int, short: int) -> Arguments:
    x, y = rng.sample([long * rng.choice([-1, 1]), short * rng.choice([-1, 1])], 2)
    return {"x": x, "y": y}


def sweep(rng: Random) -> Iterator[Arguments]:
    near = squares_within(EXHAUSTIVE_REACH)
    further = squares_within(SAMPLED_REACH)[len(near) :]
    yield from ({"x": x, "y": y} for x, y in near)
    # An estimate that is too high needs some distance to mislead a search.
    yield from (any_image_of(rng, x, y) for x, y in further if x >= y >= 0)
    yield from ({"x": x, "y": y} for x, y in rng.sample(further, SAMPLES))


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    half = FAR // 2
    yield "furthest right", {"x": FAR, "y": half}
    yield "furthest left", {"x": -FAR, "y": half - 1}
    yield "furthest down", {"x": -half, "y": -FAR}
    yield "furthest up, and most jumps", {"x": half + 1, "y": FAR}
    # Those four are the same for every seed, and so could be looked up.
    short = rng.randint(half - 40, half - 2)
    yield "nearly as far", any_image_of(rng, 2 * short + rng.randint(-BESIDE, BESIDE), short)

    # Each offset needs its own mix of other jumps.
    for offset in range(-BESIDE, BESIDE + 1):
        short = rng.randint(110, 250)
        yield f"offset {offset} from a knight's line", any_image_of(rng, 2 * short + offset, short)

    yield "edge of the near region, on an axis", any_image_of(rng, NEAR, 0)
    yield "edge of the near region, on a diagonal", any_image_of(rng, NEAR // 2, NEAR // 2)
    long = rng.randint(40, 70)
    yield "beside an axis", any_image_of(rng, long, 1)
    yield "between an axis and a knight's line", any_image_of(rng, long, long // 4)
    yield "between a knight's line and a diagonal", any_image_of(rng, long, 3 * long // 4)
    yield "beside a diagonal", any_image_of(rng, long, long - 1)
