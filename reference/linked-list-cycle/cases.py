from collections.abc import Iterator
from random import Random


def longest_lists(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """A walk that gives up after too few steps is wrong on one of these, whatever it answers."""
    for name, pos in (("no cycle", -1), ("the longest cycle", 0), ("the latest cycle", 9999)):
        yield name, {"head": rng.choices(range(-100_000, 100_001), k=10_000), "pos": pos}
