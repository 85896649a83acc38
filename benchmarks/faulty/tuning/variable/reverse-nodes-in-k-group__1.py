class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        dummy = ListNode(0)
        dummy.next = head
        group_prev = dummy
        while True:
            kth = self.advance(group_prev, k)
            if kth is None:
                break
            group_next = kth.next
            first = group_prev.next
            prev, curr = group_next, first
            while curr is not group_next:
                following = curr.next
                curr.next = prev
                prev = curr
                curr = following
            group_prev.next = kth
            group_prev = kth
        return dummy.next

    def advance(self, node, steps):
        while node and steps > 0:
            node = node.next
            steps -= 1
        return node
