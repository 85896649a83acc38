from heapq import heapify, heappop, heappush


def merge_k_lists(lists: list[ListNode | None]) -> ListNode | None:
    # The index breaks ties, since nodes cannot be compared.
    fronts = [(node.val, index, node) for index, node in enumerate(lists) if node]
    heapify(fronts)
    dummy = tail = ListNode()
    while fronts:
        _, index, smallest = heappop(fronts)
        tail.next = smallest
        tail = smallest
        if smallest.next:
            heappush(fronts, (smallest.next.val, index, smallest.next))
    return dummy.next
