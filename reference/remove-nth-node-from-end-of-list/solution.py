def remove_nth_from_end(head: ListNode | None, n: int) -> ListNode | None:
    dummy = before = leader = ListNode(next=head)
    steps = 0
    while leader.next:
        leader = leader.next
        steps += 1
        # `before` waits until the leader is n nodes ahead.
        if steps > n and before.next:
            before = before.next
    if before.next:
        before.next = before.next.next
    return dummy.next
