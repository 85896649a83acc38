def copy_list(head: Node | None) -> Node | None:
    copies = {}
    node = head
    while node:
        copies[node] = Node(node.val)
        node = node.next
    for node, copy in copies.items():
        copy.next, copy.random = copies.get(node.next), copies.get(node.random)
    return copies.get(head)
