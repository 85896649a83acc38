def copy_random_list(head: Node | None) -> Node | None:
    copies: dict[Node, Node] = {}

    def copy_of(node: Node | None) -> Node | None:
        if node is None:
            return None
        if node not in copies:
            copy = copies[node] = Node(node.val)
            copy.next, copy.random = copy_of(node.next), copy_of(node.random)
        return copies[node]

    return copy_of(head)
