def reverse_k_group(head: ListNode | None, k: int) -> ListNode | None:
    values, result = [], []
    while head:
        values.append(head.val)
        head = head.next
    for start in range(0, len(values), k):
        group = values[start : start + k]
        result += group[::-1] if len(group) == k else group
    for value in reversed(result):
        head = ListNode(value, head)
    return head
