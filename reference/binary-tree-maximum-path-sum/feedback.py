from random import Random

from reference.trees import best_path, tree_of


def chain(rng: Random, size: int) -> dict[str, object]:
    return {"root": tree_of(rng, rng.choices(range(-9, 10), k=size), "winding chain")}


def witness(root: TreeNode) -> str:
    return f"A best path has the values {best_path(root, lambda node: node.val)}."
