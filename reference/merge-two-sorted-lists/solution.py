def merge_two_lists(list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
    dummy = tail = ListNode()
    while list1 and list2:
        if list1.val <= list2.val:
            smaller, list1 = list1, list1.next
        else:
            smaller, list2 = list2, list2.next
        tail.next = smaller
        tail = smaller
    tail.next = list1 or list2
    return dummy.next
