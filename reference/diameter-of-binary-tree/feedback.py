from random import Random

from reference.trees import best_path, tree_of


def chain(rng: Random, size: int) -> dict[str, object]:
    return {"root": tree_of(rng, [1] * size, "winding chain")}


def witness(root: TreeNode) -> str:
    return f"A longest path has the values {best_path(root, lambda node: 1)}."
