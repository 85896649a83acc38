from collections.abc import Iterator
from random import Random

from reference.graphs import Edges, chain, parts, random_tree, relabelled

MOST = 1000


def is_simple(edges: Edges) -> bool:
    return len({(a, b) for a, b in edges if a < b}) == len(edges)


def is_connected(edges: Edges) -> bool:
    return len(parts(len(edges), [[a - 1, b - 1] for a, b in edges])) == 1


def tree_and_one_more(rng: Random, edges: Edges) -> dict[str, object]:
    nodes = len(edges)
    tree = random_tree(rng, nodes, reach=rng.choice([1, 2, 5, nodes]))
    extra = tree[0]
    while extra in tree:
        extra = sorted(rng.sample(range(nodes), 2))
    return {"edges": [sorted(edge) for edge in relabelled(rng, nodes, [*tree, extra], first=1)]}


def long_paths(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    path = [[a + 1, b + 1] for a, b in chain(MOST)]
    yield "a long cycle, in order", {"edges": [*path, [rng.randint(1, 20), MOST]]}
    at = rng.randint(1, 20)
    yield "an early cycle with a long tail", {"edges": [[at, at + 2], *path]}
