from collections.abc import Iterator
from itertools import pairwise
from random import Random
from string import ascii_lowercase


def many_pieces(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """A long random string is nearly always one piece."""
    letters = rng.sample(ascii_lowercase, 26)
    for count in (2, 5, 9, 26):
        cuts = [0, *sorted(rng.sample(range(1, 500), count - 1)), 500]
        pieces = [
            "".join(rng.choices(letters[number::count], k=right - left))
            for number, (left, right) in enumerate(pairwise(cuts))
        ]
        yield f"{count} sets of letters", {"s": "".join(pieces)}
    chain = "".join(later + earlier for earlier, later in pairwise(letters[1:]))
    yield "each letter extends the piece", {"s": letters[1] + chain + letters[0]}
