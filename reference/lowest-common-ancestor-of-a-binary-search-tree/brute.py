def lowest_common_ancestor(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    def subtree(node: TreeNode | None) -> list[TreeNode]:
        return [node, *subtree(node.left), *subtree(node.right)] if node else []

    return [node for node in subtree(root) if {p, q} <= set(subtree(node))][-1]
