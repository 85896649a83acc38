from collections.abc import Iterator
from random import Random


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """Coins from the whole range are nearly always larger than the amount."""
    for name, values, count, amount in (
        ("small coins", range(1, 30), 12, 10_000),
        ("even coins and an odd amount", range(2, 120, 2), 12, 9999),
        ("coins close in value", range(300, 320), 12, rng.randint(9500, 9900)),
        ("a few awkward coins", range(70, 500), 4, rng.randint(8000, 10_000)),
    ):
        yield name, {"coins": rng.sample(values, count), "amount": amount}
    yield "only the least coin fits", {"coins": [rng.randint(10_001, 10**9), 1], "amount": 10_000}
