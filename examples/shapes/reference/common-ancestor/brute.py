def common_ancestor(root, p, q):
    def subtree(node):
        return [node, *subtree(node.left), *subtree(node.right)] if node else []

    return [node for node in subtree(root) if {p, q} <= set(subtree(node))][-1]
