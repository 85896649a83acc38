def is_subtree(root: TreeNode, sub_root: TreeNode) -> bool:
    def places(top: TreeNode) -> list[tuple[str, TreeNode]]:
        found = [("", top)]
        for way, node in found:
            sides = (way + "L", node.left), (way + "R", node.right)
            found.extend((each, child) for each, child in sides if child)
        return found

    def chart(top: TreeNode) -> dict[str, int]:
        return {way: node.val for way, node in places(top)}

    return chart(sub_root) in [chart(node) for _, node in places(root)]
