"""What the cases of the linked list problems share."""


def values_of(head: ListNode | None) -> list[int]:
    values = []
    while head:
        values.append(head.val)
        head = head.next
    return values
