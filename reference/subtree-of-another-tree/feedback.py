from reference.trees import level_order, place_of

from .solution import are_alike


def witness(root: TreeNode, sub_root: TreeNode) -> str | None:
    top = next((node for node in level_order(root) if are_alike(node, sub_root)), None)
    return f"The match starts at {place_of(root, top)}." if top else None
