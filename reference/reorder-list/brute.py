def reorder_list(head: ListNode) -> None:
    while head.next and head.next.next:
        second = before_last = head.next
        last = head.next.next
        while last.next:
            before_last, last = last, last.next
        before_last.next = None
        head.next, last.next = last, second
        head = second
