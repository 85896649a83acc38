def reorder_list(head: ListNode) -> None:
    nodes = [head]
    while following := nodes[-1].next:
        nodes.append(following)
    left, right = 0, len(nodes) - 1
    while left < right:
        nodes[left].next = nodes[right]
        left += 1
        if left == right:
            break
        nodes[right].next = nodes[left]
        right -= 1
    nodes[left].next = None
