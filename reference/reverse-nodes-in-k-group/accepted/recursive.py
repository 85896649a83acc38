def reverse_k_group(head: ListNode | None, k: int) -> ListNode | None:
    group, rest = [], head
    for _ in range(k):
        if rest is None:
            return head
        group.append(rest)
        rest = rest.next
    first = reverse_k_group(rest, k)
    for node in group:
        node.next, first = first, node
    return first
