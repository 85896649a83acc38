def remove_nth_from_end(head, n):
  dummy = ListNode(0)
  dummy.next = head
  ahead = behind = dummy
  for _ in range(n):
    ahead = ahead.next
  while ahead is not None:
    ahead = ahead.next
    behind = behind.next
  behind.next = behind.next.next
  return dummy.next
