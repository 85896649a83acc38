def copy_random_list(head: Node | None) -> Node | None:
    nodes: list[Node] = []
    made: list[Node] = []
    while head:
        nodes.append(head)
        head = head.next
    for node in reversed(nodes):
        made.insert(0, Node(node.val, made[0] if made else None))
    for node, new in zip(nodes, made, strict=True):
        new.random = made[nodes.index(node.random)] if node.random else None
    return made[0] if made else None
