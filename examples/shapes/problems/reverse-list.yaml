format: 1
id: reverse-list
title: Reverse a List
statement: Turn the linked list that starts at `head` round, and return its new first node.
signature:
  function: reverse_list
  returns: ListNode
  parameters:
    - name: head
      type: ListNode
      constraints: {min_length: 0, max_length: 100000, items: {min: -1000, max: 1000}}
examples:
  - {args: {head: [4, 8, 6]}, expected: [6, 8, 4]}
mistakes:
  - id: loses-the-rest
    message: Only the first node comes back. Check that you save `next` before you change it.
    edit: turned, head = head, rest => turned, head = head, head.next
  - id: drops-the-last-node
    message: The last node is missing from your answer. Check when your loop ends.
    edit: "while head: => while head and head.next:"
