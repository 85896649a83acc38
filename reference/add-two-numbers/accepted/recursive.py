def add_two_numbers(l1: ListNode | None, l2: ListNode | None, carry: int = 0) -> ListNode | None:
    if not (l1 or l2 or carry):
        return None
    total = (l1.val if l1 else 0) + (l2.val if l2 else 0) + carry
    return ListNode(total % 10, add_two_numbers(l1 and l1.next, l2 and l2.next, total // 10))
