def level_order(root: TreeNode | None) -> list[list[int]]:
    def row(node: TreeNode | None, depth: int) -> list[int]:
        if node is None:
            return []
        return row(node.left, depth - 1) + row(node.right, depth - 1) if depth else [node.val]

    rows: list[list[int]] = []
    while values := row(root, len(rows)):
        rows.append(values)
    return rows
