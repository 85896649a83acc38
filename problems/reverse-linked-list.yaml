format: 1
id: reverse-linked-list
number: 206
title: Reverse Linked List
difficulty: easy
topics: [linked list, recursion]
statement: |
  A singly linked list starts at `head`. Turn it round, so that its last node comes first and its
  first node comes last. Return the node that now starts the list, or `None` if it is empty.

  Aim to change only the links, with constant extra space.
signature:
  function: reverse_list
  method: reverseList
  returns: ListNode
  parameters:
    - name: head
      type: ListNode
      constraints: {min_length: 0, max_length: 5000, items: {min: -5000, max: 5000}}
limits: {cpu_seconds: 1}
examples:
  - {args: {head: [7, -2, 9, 4]}, expected: [4, 9, -2, 7]}
  - {args: {head: [6, 6, 0]}, expected: [0, 6, 6]}
mistakes:
  - id: keeps-only-the-first-node
    message: >-
      Only the old first node comes back. Check which node you return, and whether you can still
      reach the rest after you change a link.
    edit: previous, head = head, following => previous, head = head, head.next
  - id: stops-too-early
    message: The old last node is missing from your answer. Check when your loop ends.
    edit: "while head: => while head and head.next:"
  - id: leaves-a-cycle
    message: Your list never ends. Check where the old first node leads when you have finished.
    base: accepted/recursive.py
    edit: head.next = None =>
  - id: forgets-the-empty-input
    message: You fail on the empty list, where `head` is `None`.
    base: accepted/recursive.py
    edit: head is None or head.next is None => head.next is None
hints:
  - If you point a node at the one before it, what do you lose?
  - Keep hold of the part already turned round, and of the part still to do.
  - >-
    Walk the list with a `previous` that starts as `None`. At each node, save its `next`, point it
    at `previous`, and move both on. At the end, `previous` starts the list.
lesson:
  idea: >-
    At each moment there are two lists: the reversed part and the untouched part. One step moves a
    node from the front of the second to the front of the first. The tests cannot enforce constant
    space, or that you reuse the nodes.
  time: O(n), for n nodes.
  space: O(1). The recursive form takes O(n) for its calls.
  pitfalls:
    - Changing `next` before you have saved it loses the rest of the list.
    - The old first node must end up leading to `None`, or the list has a cycle.
    - When the loop ends, the current node is `None`. The answer is the one before it.
  interview: >-
    I walk the list once and turn each link to face backwards. I hold the previous node, and save the
    next one before I overwrite the link. When I run off the end, the previous node is the new head.
    That is linear time and constant space, and the empty list needs no special case.
  follow_ups: [reorder-list, reverse-nodes-in-k-group]
