def reorder_list(head: ListNode) -> None:
    middle, fast = head, head.next
    while middle.next and fast and fast.next:
        middle, fast = middle.next, fast.next.next
    back = reverse(middle.next)
    middle.next = None

    front: ListNode | None = head
    while front and back:
        next_front, next_back = front.next, back.next
        front.next, back.next = back, next_front
        front, back = next_front, next_back


def reverse(node: ListNode | None) -> ListNode | None:
    previous = None
    while node:
        following = node.next
        node.next = previous
        previous, node = node, following
    return previous
