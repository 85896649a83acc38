from collections.abc import Iterator
from random import Random

from reference.graphs import chain, random_tree, relabelled

MOST = 2000


def trees_and_near_misses(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    path, tree = chain(MOST), random_tree(rng, MOST, reach=20)
    for name, edges in (
        ("a deep tree", tree),
        ("one edge too many", [*tree, [0, MOST - 1]]),
        ("one edge too few", tree[:1000] + tree[1001:]),
        ("a long cycle beside a long path", [*path[:1000], [0, 1000], *path[1001:]]),
    ):
        yield name, {"n": MOST, "edges": relabelled(rng, MOST, edges)}
