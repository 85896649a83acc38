def clone_graph(node: Node | None) -> Node | None:
    copies: dict[Node, Node] = {}

    def copy_of(original: Node) -> Node:
        if original not in copies:
            # Recorded first, since its neighbours lead straight back here.
            copies[original] = Node(original.val)
            copies[original].neighbors = [copy_of(near) for near in original.neighbors]
        return copies[original]

    return copy_of(node) if node else None
