def is_balanced(root: TreeNode | None) -> bool:
    def levels(top: TreeNode | None) -> list[list[TreeNode]]:
        rows = [[top]] if top else []
        for row in rows:
            if below := [child for node in row for child in (node.left, node.right) if child]:
                rows.append(below)
        return rows

    nodes = [node for row in levels(root) for node in row]
    return all(len(levels(node.left)) - len(levels(node.right)) in (-1, 0, 1) for node in nodes)
