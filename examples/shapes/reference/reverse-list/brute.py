def reverse_list(head, tail=None):
    return reverse_list(head.next, ListNode(head.val, tail)) if head else tail
