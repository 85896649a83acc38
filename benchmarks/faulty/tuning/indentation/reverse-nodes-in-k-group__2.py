def reverse_k_group(head, k):
    result = ListNode(0)
    tail = result
    stack = []
    node = head
    while node:
        stack.append(node)
        node = node.next
        if len(stack) == k:
            while stack:
                tail.next = stack.pop()
            tail = tail.next
            tail.next = node
    return result.next
