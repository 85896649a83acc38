from collections.abc import Iterator
from random import Random

from reference.trees import tree_of


def far_from_the_root(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    def tree(size: int, shape: str) -> TreeNode:
        return tree_of(rng, rng.choices(range(-100, 101), k=size), shape)

    yield "a winding chain", {"root": tree(10_000, "winding chain")}
    for side, other in ("left", "right"), ("right", "left"):
        root = TreeNode(0, tree(rng.randint(200, 300), "comb"), tree(300, "comb"))
        for _ in range(rng.randint(3, 20)):
            below, root = root, TreeNode(rng.randint(-100, 100))
            setattr(root, side, below)
        setattr(root, other, tree(1000, "balanced"))
        yield f"the path turns far down on the {side}, which has fewer nodes", {"root": root}
