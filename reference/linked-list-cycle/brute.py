def has_cycle(head: ListNode | None) -> bool:
    path: list[ListNode] = []
    while head is not None and head not in path:
        path.append(head)
        head = head.next
    return head is not None
