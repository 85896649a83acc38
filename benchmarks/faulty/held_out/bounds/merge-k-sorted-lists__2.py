def merge(a, b):
    front = end = ListNode(0)
    while a and b:
        if b.val < a.val:
            a, b = b, a
        end.next = a
        end = a
        a = a.next
    end.next = a if a else b
    return front.next


def merge_k_lists(lists):
    if len(lists) == 0:
        return None
    while len(lists) > 1:
        merged = []
        for i in range(0, len(lists) - 1, 2):
            other = lists[i + 1] if i + 1 < len(lists) else None
            merged.append(merge(lists[i], other))
        lists = merged
    return lists[0]
