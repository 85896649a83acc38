from collections.abc import Iterator
from random import Random


def short_rows(rng: Random) -> Iterator[dict[str, object]]:
    rows = {
        tuple(rng.choices(range(rng.choice((3, 10, 101))), k=rng.randint(2, 7))) for _ in range(300)
    }
    for row in sorted(rows, key=lambda row: (len(row), row)):
        yield {"nums": list(row)}


def long_rows(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "small numbers", {"nums": rng.choices(range(4), k=60)}
    yield "rising", {"nums": sorted(rng.choices(range(101), k=50))}
    yield "falling", {"nums": sorted(rng.choices(range(101), k=50), reverse=True)}
    yield "all equal", {"nums": [rng.randint(2, 100)] * 40}
    yield "tall and tiny", {"nums": rng.choices((0, 1, 2, 99, 100), k=70)}
    yield "the longest row", {"nums": rng.choices(range(101), k=300)}
