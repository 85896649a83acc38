def merge_k_lists(lists):
    dummy = tail = ListNode()
    while True:
        best = None
        for index, node in enumerate(lists):
            if node and (best is None or node.val < lists[best].val):
                best = index
        if best is None:
            return dummy.next
        tail.next = lists[best]
        tail = tail.next
        lists[best] = tail.next
