def reorder_list(head: ListNode) -> None:
    def place(back: ListNode | None) -> ListNode | None:
        """Places the nodes from `back` on, and gives the front node that is due next."""
        if back is None:
            return head
        front = place(back.next)
        if front is None:
            return None
        if front is back or front.next is back:
            back.next = None
            return None
        back.next, front.next = front.next, back
        return back.next

    place(head)
