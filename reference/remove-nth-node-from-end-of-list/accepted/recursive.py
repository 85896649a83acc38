def remove_nth_from_end(head: ListNode | None, n: int) -> ListNode | None:
    def remove(node: ListNode | None) -> tuple[ListNode | None, int]:
        if node is None:
            return None, 0
        node.next, behind = remove(node.next)
        return (node.next if behind + 1 == n else node), behind + 1

    return remove(head)[0]
