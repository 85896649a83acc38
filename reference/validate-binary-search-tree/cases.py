from collections.abc import Iterator
from random import Random

from reference.trees import tree_of


def one_stray_value(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """The stray value fits every node but the root, which is far above it."""
    for side, step in ("left", -1), ("right", 1):
        for name, overshoot in ("equal to", 0), ("just past", 1):
            middle = rng.randint(-(10**9), 10**9)
            values = [middle + step * gap for gap in rng.sample(range(1, 10**9), 1000)]
            values[0] = middle - step * overshoot
            root = TreeNode(middle)
            setattr(root, side, tree_of(rng, sorted(values), "balanced"))
            yield f"a value on the {side} is {name} the root's", {"root": root}
