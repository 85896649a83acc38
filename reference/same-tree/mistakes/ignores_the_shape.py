def is_same_tree(p, q):
    def values(node):
        return [node.val, *values(node.left), *values(node.right)] if node else []

    return values(p) == values(q)
