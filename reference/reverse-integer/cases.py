from collections.abc import Iterator
from random import Random


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """Numbers whose reverse first differs from the limit at each digit in turn."""
    for place in range(2, 9):
        for name, step in (("fits", -1), ("overflows", 1)):
            head = 2**31 // 10**place + step
            backwards = head * 10**place + rng.randrange(1, 10**place, 10)
            x = rng.choice((1, -1)) * int(str(backwards)[::-1])
            yield f"a reverse that {name} by digit {10 - place}", {"x": x}
