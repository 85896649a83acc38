from typing import Optional


class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        tortoise = hare = head
        while hare:
            tortoise = tortoise.next
            hare = hare.next.next
            if tortoise is hare:
                return True
        return False
