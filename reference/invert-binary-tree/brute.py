def invert_tree(root: TreeNode | None) -> TreeNode | None:
    if root is None:
        return None
    mirror = TreeNode(root.val)
    pairs = [(root, mirror)]
    for node, image in pairs:
        for child, side in (node.left, "right"), (node.right, "left"):
            if child:
                setattr(image, side, TreeNode(child.val))
                pairs.append((child, getattr(image, side)))
    return mirror
