from collections.abc import Iterator
from random import Random

LONGEST = 10_000


def ending_at(rng: Random, wall: int, slack: int) -> list[int]:
    """Jumps from the positions before `wall` that land on it, or up to `slack` short of it."""
    return [max(1, wall - position - rng.randint(0, slack)) for position in range(wall)]


def walls(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """A search of every jump does all its work, whichever end it starts from."""
    yield "long jumps that all fall short", {"nums": [*ending_at(rng, LONGEST - 2, 3), 0, 1]}
    for name, bridged in (("one jump clears the gap", True), ("no jump clears the gap", False)):
        wall = rng.randrange(7000, 9000)
        nums = [*ending_at(rng, wall, 50), 0, *ending_at(rng, LONGEST - wall - 2, 50), 0]
        if bridged:
            origin = rng.randrange(1000, 3000)
            nums[origin] = wall + 1 - origin
        yield name, {"nums": nums}
    yield "short hops all the way", {"nums": rng.choices((1, 2), (9, 1), k=LONGEST)}
