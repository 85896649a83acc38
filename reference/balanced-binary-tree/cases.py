from collections.abc import Iterator
from random import Random

from reference.trees import children_of, level_order


def sparsest(rng: Random, height: int) -> TreeNode | None:
    """A balanced tree of this height with no node to spare."""
    if height <= 0:
        return None
    sides = [sparsest(rng, height - 1), sparsest(rng, height - 2)]
    rng.shuffle(sides)
    return TreeNode(rng.randint(-10_000, 10_000), sides[0], sides[1])


def barely_balanced(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for height in 6, 9, 12, 17:
        yield f"the fewest nodes for {height} levels", {"root": sparsest(rng, height)}
        root = sparsest(rng, height)
        # Taking a leaf from beside a taller subtree changes no height above their parent.
        spare = [
            (node, side)
            for node in level_order(root)
            for side in ("left", "right")
            if node.left and node.right and not children_of(getattr(node, side))
        ]
        node, side = rng.choice(spare)
        setattr(node, side, None)
        yield f"one node too few for {height} levels", {"root": root}
