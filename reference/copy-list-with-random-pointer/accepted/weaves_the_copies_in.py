def copy_random_list(head: Node | None) -> Node | None:
    node = head
    while node:
        following = node.next
        node.next = Node(node.val, following)
        node = following

    node = head
    while node and (copy := node.next):
        copy.random = node.random and node.random.next
        node = copy.next

    first = head and head.next
    node = head
    while node and (copy := node.next):
        node.next = copy.next
        node = copy.next
        copy.next = node and node.next
    return first
