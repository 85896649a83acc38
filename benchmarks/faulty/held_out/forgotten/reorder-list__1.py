class Solution:
    def reorderList(self, head) -> None:
        # find the middle
        slow, fast = head, head.next
        while fast and fast.next:
            slow = slow.next
            fast = fast.next.next

        # reverse the second half
        second = slow.next
        prev = None
        while second:
            tmp = second.next
            second.next = prev
            prev = second
            second = tmp

        # weave them together
        first, second = head, prev
        while second:
            t1, t2 = first.next, second.next
            first.next = second
            second.next = t1
            first, second = t1, t2
