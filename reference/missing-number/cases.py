from collections.abc import Iterator
from random import Random


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for name, missing in (("first", 0), ("last", 10_000), ("a late", rng.randint(9500, 9999))):
        nums = [number for number in range(10_001) if number != missing]
        rng.shuffle(nums)
        yield f"{name} number missing", {"nums": nums}
