class Solution:
    def reverseList(self, head):
        prev = None
        curr = head
        while curr:
            curr.next = prev
            nxt = curr.next
            prev = curr
            curr = nxt
        return prev
