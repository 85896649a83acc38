def copy_random_list(head: Node | None) -> Node | None:
    copies: dict[Node, Node] = {}
    node = head
    while node:
        copies[node] = Node(node.val)
        node = node.next
    for node, copy in copies.items():
        if node.next:
            copy.next = copies[node.next]
        if node.random:
            copy.random = copies[node.random]
    return copies[head] if head else None
