"""Binary trees: ways to make them, to walk them without recursion, and to describe them."""

from collections.abc import Callable, Sequence
from random import Random

# How many of a subtree's nodes go to the left of its root.
SHAPES: dict[str, Callable[[Random, int], int]] = {
    "random": lambda rng, size: rng.randrange(size),
    "balanced": lambda rng, size: size // 2,
    "left chain": lambda rng, size: size - 1,
    "right chain": lambda rng, size: 0,
    "winding chain": lambda rng, size: rng.choice((0, size - 1)),
    "comb": lambda rng, size: rng.choice((1, size - 2)) if size > 2 else 0,
}


def tree_of(rng: Random, values: Sequence[int], shape: str) -> TreeNode:
    """The values stand in this order from left to right, so rising ones make a search tree."""
    above_root = TreeNode()
    waiting = [(0, len(values), above_root, "left")]
    while waiting:
        start, stop, parent, side = waiting.pop()
        if start < stop:
            middle = start + SHAPES[shape](rng, stop - start)
            node = TreeNode(values[middle])
            setattr(parent, side, node)
            waiting += (start, middle, node, "left"), (middle + 1, stop, node, "right")
    assert above_root.left
    return above_root.left


def children_of(node: TreeNode) -> list[TreeNode]:
    return [child for child in (node.left, node.right) if child]


def level_order(root: TreeNode | None) -> list[TreeNode]:
    nodes = [root] if root else []
    for node in nodes:
        nodes.extend(children_of(node))
    return nodes


def copy_of(root: TreeNode) -> TreeNode:
    copies: dict[TreeNode | None, TreeNode] = {}
    for node in reversed(level_order(root)):
        copies[node] = TreeNode(node.val, copies.get(node.left), copies.get(node.right))
    return copies[root]


def place_of(root: TreeNode, node: TreeNode) -> str:
    """A value may be repeated, so a node is named by the way to it."""
    parent_of = {child: each for each in level_order(root) for child in children_of(each)}
    turns = []
    while node is not root:
        turns.append("left" if parent_of[node].left is node else "right")
        node = parent_of[node]
    return ".".join(["root", *reversed(turns)])


def best_path(root: TreeNode, worth: Callable[[TreeNode], int]) -> list[int]:
    """The values along a path whose nodes are worth the most in all."""
    gain: dict[TreeNode | None, int] = {None: 0}
    nodes = level_order(root)
    for node in reversed(nodes):
        gain[node] = max(0, worth(node) + max(gain[node.left], gain[node.right]))

    def descent(node: TreeNode | None) -> list[int]:
        values = []
        while node and gain[node]:
            values.append(node.val)
            node = max(node.left, node.right, key=gain.__getitem__)
        return values

    top = max(nodes, key=lambda node: worth(node) + gain[node.left] + gain[node.right])
    return [*reversed(descent(top.left)), top.val, *descent(top.right)]
