"""Rules and case generators for Knight Moves."""

from collections.abc import Iterator
from itertools import product
from random import Random

Arguments = dict[str, object]

REACH = 300
EXHAUSTIVE_REACH = 12
SAMPLED_REACH = 24


def target_is_within_reach(x: int, y: int) -> bool:
    return abs(x) + abs(y) <= REACH


def squares_within(reach: int) -> list[tuple[int, int]]:
    """Every square with abs(x) + abs(y) up to `reach`, nearest first."""
    by_distance = sorted(
        (abs(x) + abs(y), x, y) for x, y in product(range(-reach, reach + 1), repeat=2)
    )
    return [(x, y) for distance, x, y in by_distance if distance <= reach]


def any_image_of(rng: Random, along: int, aside: int) -> Arguments:
    x, y = rng.sample([along * rng.choice([-1, 1]), aside * rng.choice([-1, 1])], 2)
    return {"x": x, "y": y}


def sweep(rng: Random) -> Iterator[Arguments]:
    near = squares_within(EXHAUSTIVE_REACH)
    further = squares_within(SAMPLED_REACH)[len(near) :]
    for x, y in near + rng.sample(further, 50):
        yield {"x": x, "y": y}


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    # A plain search takes longest over far targets, so there are few. The fourth tip of the
    # board, (0, -300), is among the edge cases.
    yield "furthest right", {"x": REACH, "y": 0}
    yield "furthest up", {"x": 0, "y": REACH}
    yield "furthest left", {"x": -REACH, "y": 0}
    yield "most jumps", {"x": 1 - REACH, "y": 0}

    # Those are the same for every seed, and so could be looked up. These cannot.
    along = rng.randint(REACH - 12, REACH - 2)
    yield "far beside an axis", any_image_of(rng, along, rng.randint(1, REACH - along))
    along = REACH // 2 + rng.randint(0, 12)
    yield "far beside a diagonal", any_image_of(rng, along, REACH - along - rng.randint(0, 3))

    # Formulas and greedy shortcuts change behaviour at the axes, the diagonals and the
    # knight's own lines.
    for name, slope in [
        ("beside an axis", 0.0),
        ("between an axis and the knight's line", 0.25),
        ("beside the knight's line", 0.5),
        ("between the knight's line and a diagonal", 0.75),
        ("beside a diagonal", 1.0),
    ]:
        along = rng.randint(25, 55)
        aside = round(along * slope) + rng.choice([-1, 1])
        yield name, any_image_of(rng, along, aside)
