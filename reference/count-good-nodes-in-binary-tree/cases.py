from collections.abc import Iterator
from random import Random

from reference.trees import tree_of


def long_chain(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """Looking back through the ancestors is slow here, from whichever end it starts."""
    values = [at // 6 - 9000 + rng.randrange(3) for at in range(100_000)]
    yield "values that drift upwards", {"root": tree_of(rng, values, "right chain")}
