def reverse_k_group(head: ListNode | None, k: int) -> ListNode | None:
    dummy = before = ListNode(next=head)
    while (first := before.next) and (last := node_ahead(before, k)):
        reverse_until(first, last.next)
        before.next = last
        before = first
    return dummy.next


def node_ahead(node: ListNode, steps: int) -> ListNode | None:
    for _ in range(steps):
        if node.next is None:
            return None
        node = node.next
    return node


def reverse_until(node: ListNode | None, after: ListNode | None) -> None:
    previous = after
    while node and node is not after:
        following = node.next
        node.next = previous
        previous, node = node, following
