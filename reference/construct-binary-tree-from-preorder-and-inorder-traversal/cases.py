from collections.abc import Iterator
from random import Random

from reference.trees import tree_of


def fit_one_tree(preorder: list[int], inorder: list[int]) -> bool:
    """They do if a stack that is fed `preorder` can give out `inorder`."""
    stack, given_out = [], 0
    for value in preorder:
        stack.append(value)
        while stack and stack[-1] == inorder[given_out]:
            stack.pop()
            given_out += 1
    return not stack


def orders_of(rng: Random, inorder: list[int], shape: str) -> dict[str, object]:
    preorder, waiting = [], [tree_of(rng, inorder, shape)]
    while waiting:
        node = waiting.pop()
        preorder.append(node.val)
        waiting.extend(child for child in (node.right, node.left) if child)
    return {"preorder": preorder, "inorder": inorder}


def redraw_preorder(rng: Random, preorder: list[int], inorder: list[int]) -> dict[str, object]:
    return {} if fit_one_tree(preorder, inorder) else orders_of(rng, inorder, "random")


def deep_trees(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for shape in "left chain", "winding chain", "comb":
        yield shape, orders_of(rng, rng.sample(range(-3000, 3001), 3000), shape)
